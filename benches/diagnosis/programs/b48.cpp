class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size(), last = n * n;
        map<int, int> mp;
        int label = 1;
        bool ltr = true;
        for (int i = n - 1; i >= 0; i--) {
            for (int j = 0; j < n; j++) {
                int v = ltr ? board[i][j] : board[i][n - 1 - j];
                if (v != -1) mp[label] = v;
                label++;
            }
            ltr = !ltr;
        }
        vector<int> dist(last + 1, INT_MAX);
        priority_queue<pair<int,int>, vector<pair<int,int>>, greater<pair<int,int>>> pq;
        dist[1] = 0;
        pq.push({0, 1});
        while (!pq.empty()) {
            int d = pq.top().first, node = pq.top().second;
            pq.pop();
            for (int i = 1; i <= n && node + i <= last; i++) {
                int adj = node + i;
                if (mp.find(adj) != mp.end()) adj = mp[adj];
                if (d + 1 < dist[adj]) {
                    dist[adj] = d + 1;
                    pq.push({d + 1, adj});
                }
            }
        }
        return dist[last];
    }
};
