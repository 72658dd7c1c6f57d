n, m = map(int, input().split())
warp = dict(tuple(map(int, input().split())) for _ in range(n + m))
turns, todo = {1: 0}, [1]
for at in todo:
    for landed in range(at + 1, min(at + 7, 101)):
        stop = warp.get(landed, landed)
        if stop not in turns and landed - at > 1:
            turns[stop] = turns[at] + 1
            todo.append(stop)
print(turns.get(100, -1))
