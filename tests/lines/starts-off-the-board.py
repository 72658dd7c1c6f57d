ladders, snakes = map(int, input().split())
end_of = list(range(101))
for _ in range(ladders + snakes):
    start, end = map(int, input().split())
    end_of[start] = end if end > start else 0
todo = [(0, 0)]
seen = {0}
for here, rolls in todo:
    if here == 100:
        print(rolls)
    for pips in range(1, 7):
        if here + pips <= 100 and end_of[here + pips] not in seen:
            seen.add(end_of[here + pips])
            todo.append((end_of[here + pips], rolls + 1))
