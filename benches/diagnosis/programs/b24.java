class Solution {
    static int best = Integer.MAX_VALUE;

    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int[] a = new int[n * n + 1];
        int k = 1;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                a[k++] = board[n - 1 - i][i % 2 == 1 ? n - 1 - j : j];
            }
        }
        helper(a, 1, 0, new boolean[n * n + 1]);
        return best == Integer.MAX_VALUE ? -1 : best;
    }

    void helper(int[] a, int pos, int count, boolean[] onPath) {
        if (count >= best || onPath[pos]) return;
        if (pos == a.length - 1) {
            best = count;
            return;
        }
        onPath[pos] = true;
        for (int i = 6; i >= 1; i--) {
            if (pos + i < a.length) {
                helper(a, a[pos + i] == -1 ? pos + i : a[pos + i], count + 1, onPath);
            }
        }
        onPath[pos] = false;
    }
}
