class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        cells = [0]
        for i, row in enumerate(reversed(board)):
            cells += row[::-1] if i % 2 else row
        steps = {1: 0}
        todo = [1]
        for at in todo:
            for nxt in range(at + 1, min(at + 7, len(cells))):
                if cells[nxt] != -1:
                    nxt = cells[nxt]
                if cells[nxt] != -1:
                    nxt = cells[nxt]
                if nxt not in steps:
                    steps[nxt] = steps[at] + 1
                    todo.append(nxt)
        return steps.get(len(cells) - 1, -1)
