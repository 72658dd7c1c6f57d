class Solution(object):
    shortcuts = {}

    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        n = len(board)
        target = n ** 2
        num = 0
        cols = list(range(n))
        for r in range(n - 1, -1, -1):
            for c in cols:
                num += 1
                if board[r][c] > 0:
                    self.shortcuts[num] = board[r][c]
            cols.reverse()

        queue = collections.deque([(1, 0)])
        seen = set([1])
        while queue:
            curr, rolls = queue.popleft()
            if curr == target:
                return rolls
            for nei in range(curr + 1, min(curr + 6, target + 1)):
                dest = self.shortcuts.get(nei, nei)
                if dest not in seen:
                    seen.add(dest)
                    queue.append((dest, rolls + 1))
        return -1
