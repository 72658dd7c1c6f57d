from collections import deque
import sys

N, M = map(int, sys.stdin.readline().split())
move = {}
for _ in range(N + M):
    a, b = map(int, sys.stdin.readline().split())
    move[a] = b

board = [0 for _ in range(101)]
check = [0 for _ in range(101)]
dq = deque([1])
while dq:
    cur = dq.popleft()
    for dice in range(1, 6):
        go = cur + dice
        if go <= 100 and check[go] == 0:
            check[go] = 1
            if go in move.keys():
                go = move[go]
            board[go] = board[cur] + 1
            dq.append(go)
print(board[100])
