class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& b) {
        int n = b.size();
        int d[400];
        memset(d, -1, sizeof(d));
        deque<int> dq = {1};
        d[1] = 0;
        while (dq.size()) {
            int u = dq.front(); dq.pop_front();
            for (int v = u + 1; v <= u + 6 && v <= n * n; ++v) {
                int r = (v - 1) / n, c = (v - 1) % n;
                int t = b[n - r - 1][r & 1 ? n - c - 1 : c];
                if (t < 0) t = v;
                if (d[t] < 0) {
                    d[t] = d[u] + 1;
                    dq.push_back(t);
                }
            }
        }
        return d[n * n];
    }
};
