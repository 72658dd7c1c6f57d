N, M = map(int, input().split())
game = [i for i in range(101)]
for i in range(N + M):
    a, b = map(int, input().split())
    game[a] = b

position = 1
count = 0
while position < 100:
    position = max(game[position + 1:position + 7])
    count += 1
print(count)
