from queue import Queue


class Board:
    def __init__(self):
        self.ladders = {}
        self.snakes = {}

    def move(self, pos):
        if pos in self.ladders:
            return self.ladders[pos]
        return self.snakes.get(pos, pos)

    def solve(self):
        q = Queue()
        q.put((1, 0))
        done = {1}
        while not q.empty():
            pos, cnt = q.get()
            if pos == 100:
                return cnt
            for dice in range(1, 7):
                if pos + dice > 100:
                    break
                nxt = self.move(pos + dice)
                if nxt not in done:
                    done.add(nxt)
                    q.put((nxt, cnt + 1))


game = Board()
n, m = map(int, input().split())
for _ in range(n):
    x, y = input().split()
    game.ladders[int(x)] = y
for _ in range(m):
    u, v = input().split()
    game.snakes[int(u)] = int(v)
print(game.solve())
