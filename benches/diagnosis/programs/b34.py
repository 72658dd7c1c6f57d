class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        cells = [None]
        for i, row in enumerate(board[::-1]):
            cells += row if i % 2 == 0 else row[::-1]
        end = len(cells) - 1

        steps = {1: 0}
        todo = [1]
        for x in todo:
            for y in range(x + 1, min(x + 6, end) + 1):
                while cells[y] != -1:
                    y = cells[y]
                if y not in steps:
                    steps[y] = steps[x] + 1
                    todo.append(y)
        return steps.get(end, -1)
