import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        int[] map = new int[101];
        for (int i = 0; i < n + m; i++) {
            int x = sc.nextInt();
            map[x] = sc.nextInt();
        }
        int[] count = new int[101];
        Queue<Integer> q = new LinkedList<>();
        q.add(1);
        while (!q.isEmpty()) {
            int cur = q.poll();
            for (int i = 6; i > 0; i--) {
                int next = cur + i;
                if (map[next] != 0) next = map[next];
                if (next > 100 || count[next] != 0) continue;
                count[next] = count[cur] + 1;
                if (next == 100) {
                    System.out.println(count[100]);
                    return;
                }
                q.add(next);
            }
        }
    }
}
