import java.util.*;

public class Solution {
    static int quickestWayUp(int[] jump) {
        int[] dist = new int[101];
        boolean[] done = new boolean[101];
        Arrays.fill(dist, Integer.MAX_VALUE);
        dist[1] = 0;
        for (int it = 0; it < 100; it++) {
            int u = -1;
            for (int i = 1; i <= 100; i++) {
                if (!done[i] && (u == -1 || dist[i] < dist[u])) u = i;
            }
            done[u] = true;
            for (int d = 1; d <= 6 && u + d <= 100; d++) {
                int v = jump[u + d] > 0 ? jump[u + d] : u + d;
                if (!done[v] && dist[u] + 1 < dist[v]) dist[v] = dist[u] + 1;
            }
        }
        return dist[100] == Integer.MAX_VALUE ? -1 : dist[100];
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        int tests = scanner.nextInt();
        while (tests-- > 0) {
            int[] jump = new int[101];
            for (int k = 0; k < 2; k++) {
                int c = scanner.nextInt();
                while (c-- > 0) {
                    int s = scanner.nextInt();
                    jump[s] = scanner.nextInt();
                }
            }
            System.out.println(quickestWayUp(jump));
        }
        scanner.close();
    }
}
