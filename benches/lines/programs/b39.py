import collections


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        jump = {}
        num = 1
        cols = list(range(n))
        for r in range(n - 1, -1, -1):
            for c in cols:
                if board[r][c] != -1:
                    jump[num] = board[r][c]
                num += 1
            cols.reverse()

        steps = {1: 0}
        q = collections.deque([1])
        while q:
            cur = q.popleft()
            for x in range(1, 7):
                to = cur + x
                if to > n * n:
                    break
                while to in jump:
                    to = jump[to]
                if to not in steps:
                    steps[to] = steps[cur] + 1
                    q.append(to)
        return steps.get(n * n, -1)
