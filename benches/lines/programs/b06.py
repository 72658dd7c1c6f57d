INF = 10 ** 9
N, M = map(int, input().split())
go = list(range(101))
for _ in range(N + M):
    s, e = map(int, input().split())
    go[s] = e

dp = [INF] * 101
dp[1] = 0
for i in range(1, 100):
    if dp[i] == INF:
        continue
    for j in range(1, 7):
        if i + j <= 100:
            k = go[i + j]
            dp[k] = min(dp[k], dp[i] + 1)

print(dp[100])
