class Solution {
    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        Map<Integer, Integer> jumps = new HashMap<>();
        int label = 0;
        for (int i = n - 1; i >= 0; i--) {
            boolean forward = (n - 1 - i) % 2 == 0;
            for (int j = 0; j < n; j++) {
                label++;
                int v = board[i][forward ? j : n - 1 - j];
                if (v != -1) jumps.put(label, v);
            }
        }
        Integer target = n * n;
        Map<Integer, Integer> dist = new HashMap<>();
        Deque<Integer> queue = new ArrayDeque<>();
        dist.put(1, 0);
        queue.add(1);
        while (!queue.isEmpty()) {
            Integer curr = queue.remove();
            if (curr == target) return dist.get(curr);
            for (int i = curr + 1; i <= Math.min(curr + 6, target); i++) {
                int dest = jumps.getOrDefault(i, i);
                if (!dist.containsKey(dest)) {
                    dist.put(dest, dist.get(curr) + 1);
                    queue.add(dest);
                }
            }
        }
        return -1;
    }
}
