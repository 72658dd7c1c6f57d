import math

n, m = map(int, input().split())
ladders = [tuple(map(int, input().split())) for _ in range(n)]
snakes = [tuple(map(int, input().split())) for _ in range(m)]
ladders.sort()

def go(pos):
    best = math.ceil((100 - pos) / 6)
    for s, e in ladders:
        if s > pos:
            best = min(best, math.ceil((s - pos) / 6) + go(e))
    return best

print(go(1))
