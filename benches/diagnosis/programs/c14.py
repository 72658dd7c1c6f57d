#!/bin/python3

def quickestWayUp(ladders, snakes):
    jumps = dict(ladders + snakes)
    queue = [(1, 0)]
    visited = [False] * 101
    while len(queue) > 0:
        node, rolls = queue.pop(0)
        for die in range(1, 7):
            step = node + die
            if step == 100:
                return rolls + 1
            if step < 100:
                step = jumps.get(step, step)
                if not visited[step]:
                    visited[step] = True
                    queue.append((step, rolls + 1))

if __name__ == '__main__':
    t = int(input().strip())
    for t_itr in range(t):
        n = int(input().strip())
        ladders = []
        for _ in range(n):
            ladders.append(list(map(int, input().rstrip().split())))
        m = int(input().strip())
        snakes = []
        for _ in range(m):
            snakes.append(list(map(int, input().rstrip().split())))
        print(quickestWayUp(ladders, snakes))
