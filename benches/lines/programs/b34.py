class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        size = len(board)
        goal = size ** 2
        frontier = [1]
        reached = set(frontier)
        turns = 0
        while frontier:
            turns += 1
            upcoming = []
            for s in frontier:
                for t in range(s + 1, s + 7):
                    if t > goal or t in reached:
                        continue
                    a, b = divmod(t - 1, size)
                    v = board[~a][~b if a & 1 else b]
                    if v > 0:
                        t = v
                    if t == goal:
                        return turns
                    if t not in reached:
                        reached.add(t)
                        upcoming.append(t)
            frontier = upcoming
        return -1
