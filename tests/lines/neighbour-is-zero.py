import sys
from collections import deque
input = sys.stdin.readline


def bfs(start):
    q = deque([start])
    visited[start] = 1
    while q:
        x = q.popleft()
        for nx in [graph[x + d] for d in range(1, 7) if x + d <= 100]:
            if not visited[nx]:
                visited[nx] = visited[x] + 1
                q.append(nx)
    return visited[100] - 1


N, M = map(int, input().split())
graph = [0] * 101
visited = [0] * 101
for i in range(100):
    graph[i] = i
for _ in range(N + M):
    u, v = map(int, input().split())
    graph[u] = v
print(bfs(1))
