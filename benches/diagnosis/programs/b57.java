class Solution {
    public int snakesAndLadders(int[][] board) {
        List<Integer> cells = new ArrayList<>();
        cells.add(-1);
        boolean flip = false;
        for (int i = board.length - 1; i >= 0; i--) {
            List<Integer> row = new ArrayList<>();
            for (int v : board[i]) row.add(v);
            if (flip) Collections.reverse(row);
            cells.addAll(row);
            flip = !flip;
        }
        Integer target = cells.size() - 1;
        Map<Integer, Integer> dist = new HashMap<>();
        Deque<Integer> q = new ArrayDeque<>();
        dist.put(1, 0);
        q.add(1);
        while (!q.isEmpty()) {
            Integer s = q.remove();
            if (s == target) return dist.get(s);
            for (int t = s + 1; t <= Math.min(s + 6, target); t++) {
                int dest = cells.get(t) == -1 ? t : cells.get(t);
                if (!dist.containsKey(dest)) {
                    dist.put(dest, dist.get(s) + 1);
                    q.add(dest);
                }
            }
        }
        return -1;
    }
}
