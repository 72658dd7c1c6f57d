import sys

data = list(map(int, sys.stdin.read().split()))
warp = dict(zip(data[2::2], data[3::2]))

cnt = [-1] * 101
cnt[1] = 0
order = [1]
for p in order:
    for k in range(6):
        np = p + k + 1
        np = warp.get(np, np)
        if np < 101 and cnt[np] < 0:
            cnt[np] = cnt[p] + 1
            order.append(np)
print(cnt)
print(cnt[-1])
