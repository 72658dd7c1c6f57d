import heapq

N, M = map(int, input().split())
maps = [[0] * 10 for _ in range(10)]
for _ in range(N + M):
    x, y = map(int, input().split())
    maps[x // 10][x % 10] = y

visited = [[False] * 10 for _ in range(10)]
heap = [(0, 0)]
while heap:
    pos, c = heapq.heappop(heap)
    pos = -pos
    if pos == 99:
        print(c)
        break
    for k in range(1, 7):
        p = pos + k
        if p > 99:
            break
        if maps[p // 10][p % 10]:
            p = maps[p // 10][p % 10]
        if not visited[p // 10][p % 10]:
            visited[p // 10][p % 10] = True
            heapq.heappush(heap, (-p, c + 1))
