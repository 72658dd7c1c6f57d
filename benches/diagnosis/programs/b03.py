from collections import deque

def bfs(start):
    queue = deque()
    queue.append(start)
    while queue:
        x = queue.popleft()
        for dx in [1, 2, 3, 4, 5, 6]:
            nx = x + dx
            if graph[nx] != 0:
                nx = graph[nx]
            if nx <= 100 and visit[nx] == 0:
                visit[nx] = visit[x] + 1
                queue.append(nx)
        if visit[100]:
            return visit[100]

n, m = map(int, input().split())
graph = [0] * 101
visit = [0] * 101
for _ in range(n + m):
    s, e = map(int, input().split())
    graph[s] = e
print(bfs(1))
