def quickestWayUp(ladders, snakes):
    warp = {a: b for a, b in ladders + snakes}
    places = {1}
    for turn in range(1, 16):
        places = {warp.get(p + d, p + d) for p in places for d in range(1, 7) if p + d <= 100}
        if 100 in places:
            return turn
    return -1
