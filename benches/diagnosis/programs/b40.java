class Solution {
    class Pair {
        int square;
        int steps;
        Pair(int square, int steps) {
            this.square = square;
            this.steps = steps;
        }
    }

    public int snakesAndLadders(int[][] board) {
        int len = board.length;
        int max = len * len;
        HashSet<Integer> set = new HashSet<>();
        Queue<Pair> q = new LinkedList<>();
        q.add(new Pair(1, 0));
        while (!q.isEmpty()) {
            Pair p = q.poll();
            if (p.square == max) return p.steps;
            for (int i = 1; i <= 6; i++) {
                int num = p.square + i;
                if (num > max || set.contains(num)) continue;
                int x = (num - 1) / len;
                int y = (num - 1) % len;
                if (x % 2 != 0) y = len - y - 1;
                x = len - x - 1;
                if (board[x][y] != -1) num = board[x][y];
                set.add(num);
                q.add(new Pair(num, p.steps + 1));
            }
        }
        return -1;
    }
}
