class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<int> line(1, -1);
        for (int i = n - 1, f = 0; i >= 0; i--, f ^= 1) {
            if (f) line.insert(line.end(), board[i].rbegin(), board[i].rend());
            else line.insert(line.end(), board[i].begin(), board[i].end());
        }
        unordered_set<int> seen{1};
        queue<pair<int, int>> q;
        q.push({1, 0});
        while (!q.empty()) {
            auto [cell, moves] = q.front();
            q.pop();
            if (cell == n * n) return moves;
            for (int nxt = cell + 1; nxt <= min(cell + 6, n * n); nxt++) {
                if (seen.count(nxt)) continue;
                seen.insert(nxt);
                if (line[nxt] != -1) {
                    seen.insert(line[nxt]);
                    q.push({line[nxt], moves + 1});
                } else {
                    q.push({nxt, moves + 1});
                }
            }
        }
        return -1;
    }
};
