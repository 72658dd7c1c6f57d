class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<int> line;
        bool leftToRight = true;
        for (int i = n - 1; i >= 0; i--) {
            if (leftToRight)
                line.insert(line.end(), board[i].begin(), board[i].end());
            else
                line.insert(line.end(), board[i].rbegin(), board[i].rend());
            leftToRight = !leftToRight;
        }

        int total = n * n;
        unordered_map<int, int> dist;
        queue<int> q;
        dist[0] = 0;
        q.push(0);
        while (!q.empty()) {
            int u = q.front();
            q.pop();
            if (u == total - 1) return dist[u];
            for (int k = u + 1; k <= u + 6 && k < total; k++) {
                int v = line[k] == -1 ? k : line[k];
                if (dist.count(v)) continue;
                int d = dist[u] + 1;
                dist[v] = d;
                q.push(v);
            }
        }
        return -1;
    }
};
