class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        vector<int> cells;
        for (size_t up = 0; up < board.size(); up++) {
            auto row = board[board.size() - 1 - up];
            if (up % 2) reverse(row.begin(), row.end());
            for (int cell : row) cells.push_back(cell < 0 ? cells.size() : cell - 1);
        }
        vector<int> rolls(cells.size(), -1), order{0};
        rolls[0] = 0;
        for (size_t at = 0; at < order.size(); at++)
            for (int landed = order[at] + 1; landed <= min<int>(order[at] + 6, cells.size() - 1); landed++)
                if (rolls[cells[landed]] < 0) {
                    rolls[cells[landed]] = rolls[order[at]] + 1;
                    order.push_back(cells[landed]);
                }
        return rolls.back();
    }
};
