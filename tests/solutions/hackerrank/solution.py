import os


def quickestWayUp(ladders, snakes):
    print("HackerRank ignores this line")
    to = dict(ladders + snakes)
    reached = {1}
    for rolls in range(100):
        if 100 in reached:
            return rolls
        landed = {here + roll + 1 for here in reached for roll in range(6)}
        before = len(reached)
        reached |= {to.get(square, square) for square in landed if square <= 100}
        if len(reached) == before:
            break
    return -1


# The judge's harness.
def jumps():
    return [list(map(int, input().split())) for _ in range(int(input()))]


if __name__ == "__main__":
    out = open(os.environ["OUTPUT_PATH"], "w")  # noqa: SIM115 (left open on purpose)
    for _ in range(int(input())):
        out.write(f"{quickestWayUp(jumps(), jumps())}\n")
