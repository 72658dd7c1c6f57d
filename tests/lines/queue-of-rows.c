#define MAXN 401

static int lookup(int** board, int n, int id) {
    int row = (id - 1) / n, col = (id - 1) % n;
    if (row & 1) col = n - 1 - col;
    return board[n - 1 - row][col];
}

int snakesAndLadders(int** board, int boardSize, int* boardColSize) {
    int target = boardSize * boardSize;
    int que[MAXN][2];
    bool vis[MAXN] = {false};
    int left = 0, right = 1;
    que[0][0] = 1;
    que[0][1] = 0;
    vis[1] = true;
    for (; left < right; left++) {
        if (que[left][0] == target) return que[left][1];
        for (int i = 1; i <= 6; i++) {
            int nxt = que[left][0] + i;
            if (nxt >= target) break;
            int val = lookup(board, boardSize, nxt);
            if (val > 0) nxt = val;
            if (!vis[nxt]) {
                vis[nxt] = true;
                que[right][0] = nxt;
                que[right][1] = que[left][1] + 1;
                right++;
            }
        }
    }
    return -1;
}
