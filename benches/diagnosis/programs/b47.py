import sys
from collections import deque


def solution(portals):
    seen = {1}
    frontier = deque([(1, 0)])
    while frontier:
        cell, rolls = frontier.popleft()
        if cell >= 94:
            return rolls + 1
        for eye in range(6, 0, -1):
            target = portals.get(cell + eye, cell + eye)
            if target not in seen:
                seen.add(target)
                frontier.append((target, rolls + 1))
            if cell + eye not in portals:
                break


if __name__ == "__main__":
    data = sys.stdin.read().splitlines()
    portals = dict(tuple(map(int, line.split())) for line in data[1:])
    print(solution(portals))
