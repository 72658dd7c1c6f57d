class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size(), total = n * n;
        vector<int> a{0};
        for (int i = n - 1, f = 0; i >= 0; i--, f ^= 1) {
            if (f) a.insert(a.end(), board[i].rbegin(), board[i].rend());
            else a.insert(a.end(), board[i].begin(), board[i].end());
        }
        vector<int> dp(total + 1, 1e6);
        dp[total] = 0;
        for (int i = total - 1; i >= 1; i--) {
            for (int j = i + 1; j <= min(total, i + 6); j++) {
                int t = a[j] == -1 ? j : a[j];
                if (t > i) dp[i] = min(dp[i], dp[t] + 1);
            }
        }
        return dp[1] >= 1e6 ? -1 : dp[1];
    }
};
