import sys
sys.setrecursionlimit(10**6)
INF = int(1e9)

a, b = map(int, input().split())
link = list(range(101))
for _ in range(a + b):
    p, q = map(int, input().split())
    link[p] = q

memo = [-1] * 101

def f(x):
    if x == 100:
        return 0
    if memo[x] != -1:
        return memo[x]
    memo[x] = INF
    best = INF
    for d in range(1, 7):
        if x + d <= 100:
            best = min(best, f(link[x + d]) + 1)
    memo[x] = best
    return best

print(f(1))
