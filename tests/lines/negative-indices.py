import heapq
from typing import List


class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        target = n * n

        def lookup(label):
            r, c = divmod(label - 1, n)
            value = board[~r][~c if r % 2 else c]
            return label if value == -1 else value

        cost = {1: 0}
        heap = [(0, 1)]
        while heap:
            moves, label = heapq.heappop(heap)
            if label == target:
                return moves
            for nxt in map(lookup, range(label + 1, min(label + 6, target) + 1)):
                if nxt <= label:
                    continue
                if moves + 1 < cost.get(nxt, float('inf')):
                    cost[nxt] = moves + 1
                    heapq.heappush(heap, (moves + 1, nxt))
        return -1
