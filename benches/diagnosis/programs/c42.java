class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        LinkedList<Integer> list = new LinkedList<>();
        list.add(1);
        int res = 0;
        while (list.size() > 0) {
            res++;
            for (int k = list.size(); k > 0; k--) {
                int cur = list.removeFirst();
                if (n * n - cur < 6) return res;
                for (int d = 1; d <= 6 && cur + d < n * n; d++) {
                    int[] p = find(cur + d, n);
                    int to = board[p[0]][p[1]] > 0 ? board[p[0]][p[1]] : cur + d;
                    if (to == n * n) return res;
                    p = find(to, n);
                    if (board[p[0]][p[1]] == 0) continue;
                    board[p[0]][p[1]] = 0;
                    list.add(to);
                }
            }
        }
        return -1;
    }

    int[] find(int x, int n) {
        x--;
        int r = x / n, c = x % n;
        if (r % 2 != 0) c = n - 1 - c;
        return new int[]{n - 1 - r, c};
    }
}
