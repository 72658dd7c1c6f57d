from queue import Queue


def solve(moves):
    distance = [-1] * 101
    distance[1] = 0
    q = Queue()
    q.put(1)
    while not q.empty():
        cell = q.get()
        for i in range(cell + 1, min(cell + 7, 101)):
            j = moves[i] if i in moves else i
            if distance[j] == -1:
                distance[j] = distance[cell] + 1
                q.put(j)
    return distance[100]


t = int(input())
moves = {}
for case in range(t):
    num_ladders = int(input())
    for _ in range(num_ladders):
        a, b = [int(s) for s in input().split()]
        moves[a] = b
    num_snakes = int(input())
    for _ in range(num_snakes):
        a, b = [int(s) for s in input().split()]
        moves[a] = b
    print(solve(moves))
