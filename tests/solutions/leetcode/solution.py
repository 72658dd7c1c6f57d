# ruff: noqa: F821, UP006 (LeetCode supplies these names)
class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        rows = (row[:: pow(-1, up)] for up, row in enumerate(reversed(board)))
        cells = [0, *itertools.chain(*rows)]
        queue, seen = deque([(1, 0)]), {1}
        while queue:
            here, rolls = queue.popleft()
            if here == len(cells) - 1:
                return rolls
            for landed, cell in enumerate(cells[here + 1 :][:6], here + 1):
                there = landed if cell < 0 else cell
                if there not in seen:
                    seen.add(there)
                    queue.append((there, rolls + 1))
        return -1
