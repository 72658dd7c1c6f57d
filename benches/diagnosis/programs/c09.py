class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells += row if i % 2 == 0 else row[::-1]
        q = deque([(1, 0)])
        seen = {1}
        while q:
            cur, steps = q.popleft()
            if cur == n * n:
                return steps
            for nxt in range(cur + 1, min(cur + 6, n * n) + 1):
                path = set()
                while cells[nxt] != -1 and nxt not in path:
                    path.add(nxt)
                    nxt = cells[nxt]
                if nxt not in seen:
                    seen.add(nxt)
                    q.append((nxt, steps + 1))
        return -1
