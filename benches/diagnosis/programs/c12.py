class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        length = len(board)
        board.reverse()
        queue = collections.deque()
        queue.append([1, 0])
        visit = set()
        while queue:
            square, moves = queue.popleft()
            for i in range(1, 7):
                nxt = square + i
                if nxt in visit:
                    continue
                r = (nxt - 1) // length
                c = (nxt - 1) % length
                if r % 2:
                    c = length - 1 - c
                visit.add(nxt)
                if board[r][c] != -1:
                    nxt = board[r][c]
                    visit.add(nxt)
                if nxt == length * length:
                    return moves + 1
                queue.append([nxt, moves + 1])
        return -1
