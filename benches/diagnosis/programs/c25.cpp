class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        int cell[400], dist[400];
        int idx = 1;
        bool ltr = true;
        for (int i = n - 1; i >= 0; i--) {
            for (int j = 0; j < n; j++) {
                cell[idx] = ltr ? board[i][j] : board[i][n - 1 - j];
                dist[idx] = -1;
                idx++;
            }
            ltr = !ltr;
        }
        queue<int> q;
        q.push(1);
        dist[1] = 0;
        while (!q.empty()) {
            int cur = q.front();
            q.pop();
            for (int nx = cur + 1; nx <= min(cur + n, n * n); nx++) {
                int to = cell[nx] == -1 ? nx : cell[nx];
                if (dist[to] == -1) {
                    dist[to] = dist[cur] + 1;
                    q.push(to);
                }
            }
        }
        return dist[n * n];
    }
};
