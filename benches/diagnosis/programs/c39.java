class Solution {
    static int min = Integer.MAX_VALUE;
    int[] best;
    int n;

    public int snakesAndLadders(int[][] board) {
        n = board.length;
        best = new int[n * n + 1];
        Arrays.fill(best, Integer.MAX_VALUE);
        helper(board, 1, 0);
        return min == Integer.MAX_VALUE ? -1 : min;
    }

    void helper(int[][] board, int sq, int moves) {
        if (sq == n * n) {
            min = Math.min(min, moves);
            return;
        }
        if (best[sq] <= moves) return;
        best[sq] = moves;
        for (int t = Math.min(n * n, sq + 6); t > sq; t--) {
            int r = (t - 1) / n;
            int c = r % 2 == 0 ? (t - 1) % n : n - 1 - (t - 1) % n;
            int val = board[n - 1 - r][c];
            if (val == -1) helper(board, t, moves + 1);
            else if (val > sq) helper(board, val, moves + 1);
        }
    }
}
