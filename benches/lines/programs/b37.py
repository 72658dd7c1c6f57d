import sys
from collections import deque
input = sys.stdin.readline


def bfs(start):
    dq = deque()
    dq.append((start, 0))
    check[start] = 1
    while dq:
        x, cnt = dq.popleft()
        if x == 100:
            return cnt
        for d in range(1, 7):
            if x + d <= 100:
                nx = graph[x + d]
                if check[nx] == 0:
                    check[nx] == 1
                    dq.append((nx, cnt + 1))


N, M = map(int, input().split())
graph = [i for i in range(101)]
check = [0 for _ in range(101)]
for i in range(N + M):
    a, b = map(int, input().split())
    graph[a] = b
print(bfs(1))
