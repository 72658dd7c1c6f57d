ladders, snakes = map(int, input().split())
to = dict(map(int, input().split()) for _ in range(ladders + snakes))
rolls = {1: 0}
queue = [1]
for here in queue:
    for landed in range(here + 1, min(here + 6, 100) + 1):
        there = to.get(landed, landed)
        if there not in rolls:
            rolls[there] = rolls[here] + 1
            queue.append(there)
print(rolls.get(100, -1))
