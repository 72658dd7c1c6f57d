from collections import deque

a, b = map(int, input().split())
g = [0] * 101
for _ in range(a + b):
    u, v = map(int, input().split())
    g[u] = v

check = [0] * 101
check[1] = 1
q = deque()
q.append(1)
while q:
    v = q.popleft()
    if g[v] != 0:
        if check[g[v]] == 0:
            check[g[v]] = check[v]
            q.append(g[v])
        continue
    for w in range(v + 1, min(v + 7, 101)):
        if check[w] == 0:
            check[w] = check[v] + 1
            q.append(w)
print(check[100] - 1)
