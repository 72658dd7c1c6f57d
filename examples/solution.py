"""A solution to Baekjoon 16928 that passes both samples, and is wrong.

Find out where with `ladderdiff check examples/solution.py`.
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
            # The mistake: a snake must be taken, but surely a ladder is only an offer?
            for stop in {end, min(landed, end)}:
                if stop not in rolls:
                    rolls[stop] = rolls[square] + 1
                    queue.append(stop)
    return rolls.get(100, -1)


def main() -> None:
    """Reads a board, and prints its answer."""
    ladders, snakes = map(int, input().split())
    pairs = (input().split() for _ in range(ladders + snakes))
    print(fewest_rolls({int(start): int(end) for start, end in pairs}))


if __name__ == "__main__":
    main()
