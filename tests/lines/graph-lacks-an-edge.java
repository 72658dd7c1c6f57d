import java.util.*;

public class Solution {
    static int quickestWayUp(int[][] ladders, int[][] snakes) {
        int[] dest = new int[101];
        for (int i = 1; i <= 100; i++) dest[i] = i;
        for (int[] l : ladders) dest[l[0]] = l[1];
        for (int[] s : snakes) dest[s[0]] = s[1];

        List<List<Integer>> graph = new ArrayList<>();
        for (int u = 0; u <= 100; u++) graph.add(new ArrayList<>());
        for (int u = 1; u < 100; u++) {
            for (int v = u + 1; v <= u + 6 && v <= 100; v++) {
                if (dest[v] < v) continue;
                graph.get(u).add(dest[v]);
            }
        }

        Integer[] depth = new Integer[101];
        Queue<Integer> queue = new ArrayDeque<>();
        depth[1] = 0;
        queue.add(1);
        while (!queue.isEmpty()) {
            int u = queue.remove();
            for (int v : graph.get(u)) {
                if (depth[v] == null) {
                    depth[v] = depth[u] + 1;
                    queue.add(v);
                }
            }
        }
        return depth[100] == null ? -1 : depth[100];
    }

    static int[][] read(Scanner in) {
        int[][] pairs = new int[in.nextInt()][2];
        for (int[] p : pairs) {
            p[0] = in.nextInt();
            p[1] = in.nextInt();
        }
        return pairs;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int t = in.nextInt(); t > 0; t--) {
            int[][] ladders = read(in);
            int[][] snakes = read(in);
            System.out.println(quickestWayUp(ladders, snakes));
        }
    }
}
