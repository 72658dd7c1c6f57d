class Solution {
public:
    pair<int,int> getCoord(int num, int n) {
        int row = n - 1 - (num - 1) / n;
        int col = (num - 1) % n;
        if (row % 2 == 0) col = n - 1 - col;
        return {row, col};
    }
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
                for (int k = 1; k <= 6; k++) {
                    if (x + k > n * n) break;
                    auto [r, c] = getCoord(x + k, n);
                    int val = board[r][c] == -1 ? x + k : board[r][c];
                    if (vis[val]) continue;
                    vis[val] = true;
                    q.push(val);
                }
            }
            steps++;
        }
        return -1;
    }
};
