def read_jumps(count):
    found = {}
    for _ in range(count):
        start, end = map(int, input().split())
        found[start + 1] = end
    return found


def search(ends):
    rolls, todo = {1: 0}, [1]
    for here in todo:
        for landed in range(here + 1, min(here + 6, 100) + 1):
            there = ends.get(landed, landed)
            if there not in rolls:
                rolls[there] = rolls[here] + 1
                todo.append(there)
    return rolls[100] if 100 in rolls else -1


jumps = read_jumps(sum(map(int, input().split())))
print(search(jumps))
