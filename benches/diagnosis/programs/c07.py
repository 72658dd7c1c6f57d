import heapq

n, m = map(int, input().split())
warp = {}
for _ in range(n + m):
    x, y = map(int, input().split())
    warp[x] = y

heap = [(0, 1)]
done = [False] * 110
while heap:
    cost, pos = heapq.heappop(heap)
    if done[pos]:
        continue
    done[pos] = True
    if pos >= 93:
        print(cost + 1)
        break
    for d in range(1, 7):
        if pos + d in warp:
            heapq.heappush(heap, (cost + 1, warp[pos + d]))
        elif d == 6:
            heapq.heappush(heap, (cost + 1, pos + d))
