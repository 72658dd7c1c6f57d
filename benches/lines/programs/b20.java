import java.util.*;

class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length, end = n * n;
        int[] flat = new int[end + 1];
        int idx = 1;
        for (int i = n - 1; i >= 0; i--) {
            for (int j = 0; j < n; j++) {
                flat[idx++] = (n - i) % 2 == 1 ? board[i][j] : board[i][n - 1 - j];
            }
        }

        boolean[] seen = new boolean[end + 1];
        Queue<Integer> q = new LinkedList<>();
        q.add(1);
        seen[1] = true;
        int res = 0;
        while (!q.isEmpty()) {
            res++;
            for (int sz = q.size(); sz > 0; sz--) {
                int cur = q.poll();
                for (int nb = cur + 1; nb <= Math.min(cur + 6, end); nb++) {
                    int dst = flat[nb] > 0 ? flat[nb] : nb;
                    if (nb == end) return res;
                    if (!seen[dst]) {
                        seen[dst] = true;
                        q.add(dst);
                    }
                }
            }
        }
        return -1;
    }
}
