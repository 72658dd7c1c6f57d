"""A solution to Baekjoon 16928 that passes both samples, and is wrong.

Find out where with `ladderdiff check examples/avoids_snakes.py`.
"""

from collections import deque


def fewest_rolls(jumps: dict[int, int]) -> int:
    """Searches breadth first from square 1."""
    rolls = {1: 0}
    queue = deque([1])
    while queue:
        square = queue.popleft()
        for landed in range(square + 1, min(square + 6, 100) + 1):
            end = jumps.get(landed, landed)
            # The mistake: a snake only ever sets you back, so why land on one?
            if end < landed:
                continue
            if end not in rolls:
                rolls[end] = rolls[square] + 1
                queue.append(end)
    return rolls.get(100, -1)


def main() -> None:
    """Reads a board, and prints its answer."""
    ladders, snakes = map(int, input().split())
    pairs = (input().split() for _ in range(ladders + snakes))
    print(fewest_rolls({int(start): int(end) for start, end in pairs}))


if __name__ == "__main__":
    main()
