class Solution {
public:
    pair<int, int> getCoord(int num, int n) {
        int row = (num - 1) / n;
        int col = (num - 1) % n;
        if (row % 2 == 1) col = n - col - 1;
        return {n - row - 1, col};
    }

    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        unordered_set<int> seen;
        queue<pair<int, int>> q;
        q.push({1, 0});
        int ans = 0;
        while (!q.empty()) {
            auto [num, moves] = q.front();
            q.pop();
            ans = moves;
            if (num == n * n) break;
            seen.insert(num);
            for (int i = 1; i <= 6; i++) {
                if (num + i > n * n) break;
                auto [r, c] = getCoord(num + i, n);
                int nxt = board[r][c] != -1 ? board[r][c] : num + i;
                if (!seen.count(nxt)) q.push({nxt, moves + 1});
            }
        }
        return ans;
    }
};
