def read_pairs():
    k = int(input())
    return [[int(z) for z in input().split()] for i in range(k)]

def play(board, explored=[]):
    fringe = [[1]]
    while fringe != []:
        path = fringe.pop(0)
        for roll in (1, 2, 3, 4, 5, 6):
            square = path[-1] + roll
            if square == 100:
                return len(path)
            if square < 100 and board[square] not in explored:
                explored.append(board[square])
                fringe.append(path + [board[square]])
    return -1

for case in range(int(input())):
    board = list(range(101))
    for start, end in read_pairs():
        board[start] = end
    for start, end in read_pairs():
        board[start] = end
    print(play(board))
