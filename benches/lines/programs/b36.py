class Solution(object):
    def snakesAndLadders(self, board):
        cells = [None]
        for i, row in enumerate(board[::-1]):
            cells += row[::-1] if i % 2 else row
        self.cells = cells
        self.last = len(cells) - 1
        self.memo = {}
        self.walk(1, 0)
        return self.memo.get(self.last, -1)

    def walk(self, pos, used):
        if pos in self.memo and self.memo[pos] <= used:
            return
        far = min(pos + 6, self.last)
        for p in range(far, pos, -1):
            if self.cells[p] != -1:
                p = self.cells[p]
            self.walk(p, used + 1)
        self.memo[pos] = used
