class Solution {
    int n;

    int[] locate(int id) {
        int row = n - 1 - (id - 1) / n;
        int col = (id - 1) % n;
        if (row % 2 == n % 2) col = n - 1 - col;
        return new int[]{row, col};
    }

    public int snakesAndLadders(int[][] board) {
        n = board.length;
        LinkedList<Integer> bfs = new LinkedList<>();
        bfs.add(1);
        board[n - 1][0] = 0;
        int level = 0;
        while (bfs.size() > 0) {
            level++;
            for (int s = bfs.size(); s > 0; s--) {
                int id = bfs.removeFirst();
                for (int d = 1; d <= 6 && id + d <= n * n; d++) {
                    int[] p = locate(id + d);
                    int v = board[p[0]][p[1]];
                    if (v == 0) continue;
                    int to = v == -1 ? id + d : v;
                    if (to == n * n) return level;
                    int[] t = locate(to);
                    if (board[t[0]][t[1]] != 0) {
                        board[t[0]][t[1]] = 0;
                        bfs.addLast(to);
                    }
                }
            }
        }
        return level;
    }
}
