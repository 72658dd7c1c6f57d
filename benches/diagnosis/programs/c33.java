import java.util.*;

public class Main {
    static int[] ladder = new int[107];
    static int[] snake = new int[107];
    static int[] memo = new int[107];

    static void dfs(int pos, int cnt) {
        if (pos > 100 || memo[pos] <= cnt) return;
        memo[pos] = cnt;
        for (int i = 1; i <= 6; i++) {
            int next = pos + i;
            if (snake[next] > 0) continue;
            if (ladder[next] > 0) {
                dfs(ladder[next], cnt + 1);
                return;
            }
            dfs(next, cnt + 1);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        for (int i = 0; i < n; i++) ladder[in.nextInt()] = in.nextInt();
        for (int i = 0; i < m; i++) snake[in.nextInt()] = in.nextInt();
        Arrays.fill(memo, Integer.MAX_VALUE);
        dfs(1, 0);
        System.out.println(memo[100]);
    }
}
