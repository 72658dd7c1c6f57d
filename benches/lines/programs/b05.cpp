class Solution {
    typedef pair<int, int> pii;

    int valueAt(vector<vector<int>>& b, int s) {
        int n = b.size();
        int row = (s - 1) / n, col = (s - 1) % n;
        if (row & 1) col = n - 1 - col;
        return b[n - 1 - row][col];
    }

public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int last = board.size() * board.size();
        vector<int> cost(last + 1, INT_MAX);
        priority_queue<pii> pq;
        cost[1] = 0;
        pq.emplace(0, 1);
        while (!pq.empty()) {
            auto [w, s] = pq.top();
            pq.pop();
            if (s == last) return w;
            for (int t = s + 1; t <= min(s + 6, last); ++t) {
                int val = valueAt(board, t);
                int to = val > 0 ? val : t;
                if (w + 1 < cost[to]) {
                    cost[to] = w + 1;
                    pq.emplace(w + 1, to);
                }
            }
        }
        return -1;
    }
};
