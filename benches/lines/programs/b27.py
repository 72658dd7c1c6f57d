def quickestWayUp(ladders, snakes):
    portals = dict()
    for start, end in ladders + snakes:
        portals[start] = end

    todo = [[1, 0]]
    been = [1]
    while len(todo) > 0:
        square, rolls = todo.pop()
        if square == 100:
            return rolls
        for face in [1, 2, 3, 4, 5, 6]:
            target = portals.get(square + face, square + face)
            if target <= 100 and target not in been:
                been.append(target)
                todo.append([target, rolls + 1])
    return -1
