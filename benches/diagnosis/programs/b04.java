class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        boolean[] visited = new boolean[n * n + 1];
        Queue<Integer> queue = new LinkedList<>();
        queue.offer(1);
        visited[1] = true;
        int moves = 0;
        while (!queue.isEmpty()) {
            int size = queue.size();
            for (int i = 0; i < size; i++) {
                int curr = queue.poll();
                if (curr == n * n) return moves;
                int val = getValue(board, curr);
                if (val != -1) curr = val;
                for (int dice = 1; dice <= 6; dice++) {
                    int next = curr + dice;
                    if (next <= n * n && !visited[next]) {
                        visited[next] = true;
                        queue.offer(next);
                    }
                }
            }
            moves++;
        }
        return -1;
    }

    private int getValue(int[][] board, int num) {
        int n = board.length;
        int r = (num - 1) / n;
        int c = (num - 1) % n;
        return board[n - 1 - r][r % 2 == 0 ? c : n - 1 - c];
    }
}
