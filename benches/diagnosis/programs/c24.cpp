class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<bool> vis(n * n + 1, false);
        queue<int> q;
        q.push(1);
        vis[1] = true;
        int steps = 0;
        while (!q.empty()) {
            int sz = q.size();
            while (sz--) {
                int x = q.front();
                q.pop();
                if (x == n * n) return steps;
                for (int k = 1; k <= 6 && x + k <= n * n; k++) {
                    int y = x + k;
                    if (vis[y]) continue;
                    vis[y] = true;
                    int r = (y - 1) / n, c = (y - 1) % n;
                    if (r % 2) c = n - 1 - c;
                    int v = board[n - 1 - r][c];
                    if (v == -1) q.push(y);
                    else {
                        vis[v] = true;
                        q.push(v);
                    }
                }
            }
            steps++;
        }
        return -1;
    }
};
