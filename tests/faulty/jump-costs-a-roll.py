import heapq
import sys

data = list(map(int, sys.stdin.read().split()))
edges = {s: list(range(s + 1, min(s + 7, 101))) for s in range(1, 101)}
for a, b in zip(data[2::2], data[3::2]):
    edges[a] = [b]
heap, done = [(0, 1)], {}
while heap:
    cost, node = heapq.heappop(heap)
    if node not in done:
        done[node] = cost
        for other in edges[node]:
            heapq.heappush(heap, (cost + 1, other))
print(done[100])
