import java.util.*;

public class Main {
    static ArrayList<ArrayList<Integer>> graph = new ArrayList<>();

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int ladders = scan.nextInt(), snakes = scan.nextInt();
        for (int i = 0; i <= 100; i++) {
            graph.add(new ArrayList<>());
            for (int j = i + 1; j <= Math.min(100, i + 6); j++) {
                graph.get(i).add(j);
            }
        }
        for (int i = 0; i < ladders + snakes; i++) {
            graph.get(scan.nextInt()).add(scan.nextInt());
        }
        int[] distance = new int[101];
        Arrays.fill(distance, -1);
        distance[1] = 0;
        Deque<Integer> dq = new ArrayDeque<>();
        dq.addLast(1);
        while (!dq.isEmpty()) {
            int v = dq.pollFirst();
            for (int w : graph.get(v)) {
                if (distance[w] < 0) {
                    distance[w] = distance[v] + 1;
                    dq.addLast(w);
                }
            }
        }
        System.out.print(distance[100]);
    }
}
