class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        arr = []
        for i in range(len(board) - 1, -1, -1):
            for j in range(len(board[0])):
                arr.append(board[i][j])

        visited = [False] * len(arr)
        queue = [(0, 0)]
        while len(queue) > 0:
            index, total = queue.pop(0)
            if index >= len(arr) - 1:
                return total
            if visited[index]:
                continue
            visited[index] = True
            for die in range(1, 7):
                if index + die < len(arr):
                    if arr[index + die] == -1:
                        queue.append((index + die, total + 1))
                    else:
                        queue.append((arr[index + die], total + 1))
        return -1
