n, m = map(int, input().split())
up = [list(map(int, input().split())) for _ in range(n)]
down = [list(map(int, input().split())) for _ in range(m)]

dp = [100] * 101
dp[1] = 0
for i in range(2, 101):
    for j in range(max(1, i - 6), i):
        dp[i] = min(dp[i], dp[j] + 1)
    for s, e in up:
        if s == i:
            dp[e] = dp[i]

print(dp[-1])
