from collections import deque

portal = {}

def read_pairs():
    for _ in range(int(input())):
        a, b = [int(x) for x in input().split()]
        portal[a] = b

def shortest():
    d = {1: 0}
    q = deque([1])
    while q:
        u = q.popleft()
        for v in range(u + 1, min(u + 6, 100) + 1):
            v = portal.get(v, v)
            if v not in d:
                d[v] = d[u] + 1
                q.append(v)
    return d.get(100, -1)

for case in range(int(input())):
    read_pairs()
    read_pairs()
    print(shortest())
