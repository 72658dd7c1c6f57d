class Solution {
    int N;
    vector<int> flat, dp;

    int solve(int i) {
        if (i >= N - 1) return 0;
        if (dp[i] != -1) return dp[i];
        dp[i] = 1e6;
        int mini = 1e6;
        for (int j = 1; j <= 6; j++) {
            if (i + j >= N) break;
            if (flat[i + j] == -1)
                mini = min(mini, 1 + solve(i + j));
            else if (flat[i + j] > i + j)
                mini = min(mini, 1 + solve(flat[i + j]));
        }
        return dp[i] = mini;
    }
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        reverse(board.begin(), board.end());
        for (int i = 0; i < board.size(); i++) {
            if (i % 2) reverse(board[i].begin(), board[i].end());
            for (auto it : board[i]) flat.push_back(it);
        }
        N = flat.size();
        dp.assign(N, -1);
        int ans = solve(0);
        return ans >= 1e6 ? -1 : ans;
    }
};
