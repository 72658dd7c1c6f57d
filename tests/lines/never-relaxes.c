int snakesAndLadders(int** board, int boardSize, int* boardColSize) {
    int n = boardSize, total = n * n, idx = 0;
    int* flat = malloc(sizeof(int) * total);
    int* dist = malloc(sizeof(int) * total);
    int* queue = malloc(sizeof(int) * total);
    for (int i = n - 1, dir = 1; i >= 0; i--, dir = -dir) {
        for (int j = dir > 0 ? 0 : n - 1; j >= 0 && j < n; j += dir) {
            dist[idx] = INT_MAX;
            flat[idx] = board[i][j] < 0 ? idx : board[i][j] - 1;
            idx++;
        }
    }

    int l = 0, r = 0;
    dist[0] = 0;
    queue[r++] = 0;
    while (l < r) {
        int u = queue[l++];
        for (int k = u + 1; k <= u + 6 && k < total; k++) {
            int v = flat[k];
            if (dist[u] + 1 <= dist[v])
                continue;
            dist[v] = dist[u] + 1;
            queue[r++] = v;
        }
    }

    int ans = dist[total - 1] == INT_MAX ? -1 : dist[total - 1];
    free(flat);
    free(dist);
    free(queue);
    return ans;
}
