class Solution:
    dist = {}

    def value(self, board, num):
        n = len(board)
        r, c = divmod(num - 1, n)
        return board[~r][~c if r & 1 else c]

    def snakesAndLadders(self, board: List[List[int]]) -> int:
        last = len(board) ** 2
        self.dist[1] = 0
        todo = [1]
        for x in todo:
            for y in range(x + 1, min(last, x + 6) + 1):
                v = self.value(board, y)
                if v > 0:
                    y = v
                if y not in self.dist:
                    self.dist[y] = self.dist[x] + 1
                    todo.append(y)
        return self.dist.get(last, -1)
