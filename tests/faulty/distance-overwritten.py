from collections import deque

n, m = map(int, input().split())
board = list(range(101))
for _ in range(n + m):
    x, y = map(int, input().split())
    board[x] = y
count = [0] * 101
seen = [False] * 101
seen[1] = True
q = deque([1])
while q:
    now = q.popleft()
    for dice in range(1, 7):
        if now + dice <= 100 and not seen[now + dice]:
            seen[now + dice] = True
            count[board[now + dice]] = count[now] + 1
            q.append(board[now + dice])
print(count[100])
