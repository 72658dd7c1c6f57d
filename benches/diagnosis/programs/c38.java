class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        int[] flat = new int[n * n + 1];
        int k = 1;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                flat[k++] = board[n - 1 - r][r % 2 == 0 ? c : n - 1 - c];
            }
        }
        boolean[] seen = new boolean[n * n + 1];
        Queue<Integer> q = new LinkedList<>();
        q.add(1);
        seen[1] = true;
        int moves = 0;
        while (!q.isEmpty()) {
            int size = q.size();
            for (int i = 0; i < size; i++) {
                int cur = q.poll();
                if (cur == n * n) return moves;
                if (flat[cur] != -1) cur = flat[cur];
                for (int next = cur + 1; next <= cur + 6 && next <= n * n; next++) {
                    if (!seen[next]) {
                        seen[next] = true;
                        q.add(next);
                    }
                }
            }
            moves++;
        }
        return -1;
    }
}
