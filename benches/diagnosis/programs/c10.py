class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)

        def pos(s):
            r = n - 1 - (s - 1) // n
            c = (s - 1) % n
            if r % 2 == 0:
                c = n - 1 - c
            return r, c

        level = [1]
        visited = set(level)
        moves = 0
        while level:
            moves += 1
            new = []
            for s in level:
                for t in range(s + 1, s + 7):
                    if t > n * n:
                        break
                    r, c = pos(t)
                    dest = t if board[r][c] == -1 else board[r][c]
                    if dest == n * n:
                        return moves
                    if dest not in visited:
                        visited.add(dest)
                        new.append(dest)
            level = new
        return -1
