import sys
from collections import deque

def bfs():
    queue = deque()
    queue.append(1)
    visited[1] = True
    while queue:
        now = queue.popleft()
        for dice in range(1, 7):
            nxt = now + dice
            if nxt <= 100 and not visited[nxt]:
                visited[nxt] = True
                if nxt in ladder:
                    nxt = ladder[nxt]
                elif nxt in snake:
                    nxt = snake[nxt]
                visited[nxt] = True
                cnt[nxt] = cnt[now] + 1
                queue.append(nxt)

n, m = map(int, sys.stdin.readline().split())
ladder = dict()
snake = dict()
for i in range(n):
    x, y = map(int, sys.stdin.readline().split())
    ladder[x] = y
for i in range(m):
    x, y = map(int, sys.stdin.readline().split())
    snake[x] = y
visited = [False] * 101
cnt = [0] * 101
bfs()
print(cnt[100])
