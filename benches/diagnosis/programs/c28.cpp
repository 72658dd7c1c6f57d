class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        reverse(board.begin(), board.end());
        vector<int> line;
        for (int i = 0; i < board.size(); i++) {
            if (i & 1) reverse(board[i].begin(), board[i].end());
            for (int x : board[i]) line.push_back(x);
        }
        int m = line.size();
        vector<int> d(m + 1, INT_MAX);
        deque<int> dq = {0};
        d[0] = 0;
        while (dq.size()) {
            int u = dq.front();
            dq.pop_front();
            if (u >= m - 1) return d[u];
            for (int v = u + 1; v <= u + 6 && v < m; v++) {
                int w = line[v] > 0 ? line[v] : v;
                if (d[w] == INT_MAX) {
                    d[w] = d[u] + 1;
                    dq.push_back(w);
                }
            }
        }
        return -1;
    }
};
