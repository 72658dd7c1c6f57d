class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        n = len(board)

        def value(label):
            row, col = divmod(label - 1, n)
            return board[~row][~col if row % 2 else col]

        level, visited, ans = {1}, {1}, 0
        while level:
            if n * n in level:
                return ans
            nxt = set()
            for label in level:
                farthest = None
                for step in range(label + 1, min(label + 7, n * n + 1)):
                    v = value(step)
                    if v == -1:
                        farthest = step
                    elif v > step:
                        nxt.add(v)
                if farthest:
                    nxt.add(farthest)
            level = nxt - visited
            visited |= level
            ans += 1
        return -1
