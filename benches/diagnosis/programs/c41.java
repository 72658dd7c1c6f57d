class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length, end = n * n;
        boolean[] visited = new boolean[end + 1];
        Queue<int[]> q = new LinkedList<>();
        q.offer(new int[]{1, 0});
        while (!q.isEmpty()) {
            int[] top = q.poll();
            if (top[0] == end) return top[1];
            int far = -1;
            for (int s = top[0] + 1; s <= Math.min(end, top[0] + 6); s++) {
                int val = get(board, s);
                if (val == -1) {
                    far = s;
                } else if (!visited[s]) {
                    visited[s] = true;
                    visited[val] = true;
                    q.offer(new int[]{val, top[1] + 1});
                }
            }
            if (far != -1 && !visited[far]) {
                visited[far] = true;
                q.offer(new int[]{far, top[1] + 1});
            }
        }
        return -1;
    }

    private int get(int[][] b, int s) {
        int n = b.length;
        int row = (s - 1) / n, col = (s - 1) % n;
        return b[n - 1 - row][row % 2 == 1 ? n - 1 - col : col];
    }
}
