from collections import deque
from typing import List


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)

        def locate(label):
            r = n - 1 - (label - 1) // n
            c = (label - 1) % n
            if r % 2 == 1:
                c = n - 1 - c
            return r, c

        seen = {1}
        queue = deque([(1, 0)])
        while queue:
            label, moves = queue.popleft()
            if label == n * n:
                return moves
            for nxt in range(label + 1, min(label + 6, n * n) + 1):
                r, c = locate(nxt)
                dest = nxt if board[r][c] == -1 else board[r][c]
                if dest not in seen:
                    seen.add(dest)
                    queue.append((dest, moves + 1))
        return -1
