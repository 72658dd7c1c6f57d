import heapq


def quickestWayUp(ladders, snakes):
    up = {l[0]: l[1] for l in ladders}
    down = {s[0]: s[1] for s in snakes}
    best = {1: 0}
    heap = [(0, 1)]

    while heap:
        cost, node = heapq.heappop(heap)
        if node == 100:
            return cost
        if cost > best[node]:
            continue
        for roll in range(1, 7):
            neighbour = node + roll
            if neighbour > 100:
                break
            if neighbour in down:
                continue
            if neighbour in up:
                neighbour = up[neighbour]
            if cost + 1 < best.get(neighbour, float('inf')):
                best[neighbour] = cost + 1
                heapq.heappush(heap, (cost + 1, neighbour))

    return -1
