import sys
input = sys.stdin.readline

N, M = map(int, input().split())
to = list(range(101))
for _ in range(N + M):
    u, v = map(int, input().split())
    to[u] = v

dp = [10 ** 9] * 101
dp[1] = 0
for i in range(1, 100):
    for d in range(1, 7):
        if i + d > 100:
            break
        j = to[i + d]
        dp[j] = min(dp[j], dp[i] + 1)
print(dp[100])
