import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] warp = new int[101];
        for (int i = in.nextInt() + in.nextInt(); i > 0; i--) warp[in.nextInt()] = in.nextInt();
        int[] cost = new int[101];
        Arrays.fill(cost, Integer.MAX_VALUE);
        cost[1] = 0;
        for (int round = 0; round < 100; round++)
            for (int at = 1; at < 100; at++)
                for (int next = at + 1; warp[at] == 0 && next <= Math.min(100, at + 6); next++) {
                    int stop = warp[next] == 0 ? next : warp[next];
                    cost[stop] = Math.min(cost[stop], cost[at] + 1);
                }
        System.out.println(cost[100]);
    }
}
