import java.util.Arrays;

class Solution {
    public int snakesAndLadders(int[][] board) {
        final int n = board.length;
        final int cells = n * n;
        int[] rolls = new int[cells];
        Arrays.fill(rolls, -1);
        int[] line = new int[cells];
        int read = 0, write = 0;
        line[write++] = 0;
        rolls[0] = 0;

        while (read < write) {
            int from = line[read++];
            int limit = Math.min(from + n, cells - 1);
            for (int i = from + 1; i <= limit; i++) {
                int r = i / n;
                int c = i % n;
                if (r % 2 != 0) {
                    c = n - c - 1;
                }
                int cell = board[n - r - 1][c];
                int to = cell < 0 ? i : cell - 1;
                if (rolls[to] < 0) {
                    rolls[to] = rolls[from] + 1;
                    line[write++] = to;
                }
            }
        }
        return rolls[cells - 1];
    }
}
