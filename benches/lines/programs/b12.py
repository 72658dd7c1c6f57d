from collections import deque

n, m = map(int, input().split())
ladder = {}
snake = {}
for _ in range(n):
    x, y = map(int, input().split())
    ladder[x] = y
for _ in range(m):
    u, v = map(int, input().split())
    snake[u] = v

board = [0] * 101
visited = [False] * 101
q = deque([1])
visited[1] = True
while q:
    now = q.popleft()
    for dice in range(1, 6):
        nxt = now + dice
        if nxt > 100:
            continue
        if nxt in ladder:
            nxt = ladder[nxt]
        elif nxt in snake:
            nxt = snake[nxt]
        if not visited[nxt]:
            visited[nxt] = True
            board[nxt] = board[now] + 1
            q.append(nxt)

print(board[100])
