from collections import deque

n, m = map(int, input().split())
move = {}
for _ in range(n + m):
    a, b = map(int, input().split())
    move[a] = b

dist = [-1] * 101
dist[1] = 0
q = deque([1])
while q:
    x = q.popleft()
    for i in range(1, 7):
        nx = x + i
        if nx <= 100 and dist[nx] == -1:
            dist[nx] = dist[x] + 1
            q.append(nx)
            if nx in move and dist[move[nx]] == -1:
                dist[move[nx]] = dist[nx]
                q.append(move[nx])
print(dist[100])
