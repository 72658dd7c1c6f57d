class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        flat = []
        for k in range(n):
            row = board[n - 1 - k][:]
            if k % 2:
                row.reverse()
            flat.extend(row)
        memo = {}

        def dfs(i):
            if i == n * n - 1:
                return 0
            if i in memo:
                return memo[i]
            memo[i] = float('inf')
            res = float('inf')
            for j in range(i + 1, min(i + 7, n * n)):
                k = j if flat[j] == -1 else flat[j] - 1
                res = min(res, 1 + dfs(k))
            memo[i] = res
            return res

        return dfs(0)
