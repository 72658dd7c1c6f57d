import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int N = sc.nextInt();
        int M = sc.nextInt();
        Map<Integer, Integer> ladders = new HashMap<>();
        Map<Integer, Integer> snakes = new HashMap<>();
        for (int i = 0; i < N; i++) ladders.put(sc.nextInt(), sc.nextInt());
        for (int i = 0; i < M; i++) snakes.put(sc.nextInt(), sc.nextInt());

        boolean[] v = new boolean[101];
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(1);
        int turn = 0;
        while (!v[100]) {
            turn++;
            for (int size = queue.size(); size > 0; size--) {
                int p = queue.poll();
                if (snakes.containsKey(p)) {
                    queue.add(snakes.get(p));
                    continue;
                }
                for (int np = p + 1; np <= Math.min(100, p + 6); np++) {
                    if (v[np]) continue;
                    v[np] = true;
                    if (ladders.containsKey(np)) queue.add(ladders.get(np));
                    queue.add(np);
                }
            }
        }
        System.out.println(turn);
    }
}
