n, m = map(int, input().split())
up = dict(tuple(map(int, input().split())) for _ in range(n))
down = dict(tuple(map(int, input().split())) for _ in range(m))
here, turns = {1}, 0
while 100 not in here:
    rolled = {down.get(s + d, s + d) for s in here for d in range(1, 7) if s + d <= 100}
    here = rolled | {up[s] for s in rolled if s in up}
    turns += 1
print(turns)
