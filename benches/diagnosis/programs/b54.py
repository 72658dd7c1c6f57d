#!/bin/python3

import math
import os
import random
import re
import sys

def quickestWayUp(ladders, snakes):
    # Write your code here
    paths = {}
    for s, e in ladders + snakes:
        paths[s] = e
    q = [(1, 0)]
    done = set()
    while q:
        sq, rolls = q.pop(0)
        if sq == 100:
            return rolls
        for i in range(1, 7):
            nxt = sq + i
            if nxt <= 100 and nxt not in done:
                done.add(nxt)
                q.append((paths.get(nxt, nxt), rolls + 1))

if __name__ == '__main__':
    fptr = open(os.environ['OUTPUT_PATH'], 'w')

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

        result = quickestWayUp(ladders, snakes)

        fptr.write(str(result) + '\n')

    fptr.close()
