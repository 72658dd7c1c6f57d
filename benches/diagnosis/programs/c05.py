from collections import deque

N, M = map(int, input().split())
up = [0] * 101
for _ in range(N):
    a, b = map(int, input().split())
    up[a] = b
heads = set()
for _ in range(M):
    a, b = map(int, input().split())
    heads.add(a)

seen = set([0])
dq = deque([(0, 0)])
while dq:
    p, c = dq.popleft()
    if p == 100:
        print(c)
        break
    for k in (1, 2, 3, 4, 5, 6):
        t = p + k
        if t > 100 or t in heads:
            continue
        if up[t]:
            t = up[t]
        if t not in seen:
            seen.add(t)
            dq.append((t, c + 1))
