class Solution {
    private final Set<Integer> seen = new HashSet<>();

    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        Queue<Pair<Integer, Integer>> queue = new LinkedList<>();
        for (queue.add(new Pair<>(0, 0)); !queue.isEmpty(); queue.remove()) {
            int here = queue.peek().getKey(), rolls = queue.peek().getValue();
            if (here == n * n - 1) return rolls;
            for (int at = Math.min(here + 6, n * n - 1); at > here; at--) {
                int[] row = board[n - 1 - at / n];
                int cell = at / n % 2 == 0 ? row[at % n] : row[n - 1 - at % n];
                int next = cell == -1 ? at : cell - 1;
                if (seen.add(next)) queue.add(new Pair<>(next, rolls + 1));
            }
        }
        return -1;
    }
}
