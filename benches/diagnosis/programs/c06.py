from collections import deque
import sys

n, m = map(int, sys.stdin.readline().split())
board = [i for i in range(101)]
for _ in range(n + m):
    s, e = map(int, sys.stdin.readline().split())
    board[s] = e

def solve():
    q = deque([[1, 0]])
    while q:
        cur, count = q.popleft()
        for i in range(6, 0, -1):
            if cur + i == 100:
                return count + 1
            if cur + i < 100:
                q.append([board[cur + i], count + 1])

print(solve())
