import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static int[] move = new int[101];
    static int[] dist = new int[101];

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int k = scan.nextInt() + scan.nextInt();
        for (int i = 0; i < k; i++) {
            int a = scan.nextInt();
            int b = scan.nextInt();
            move[a] = b;
        }
        Queue<Integer> q = new LinkedList<Integer>();
        q.offer(1);
        dist[1] = 1;
        while (!q.isEmpty()) {
            int x = q.poll();
            int nx = x;
            for (int i = 0; i < 6; i++) {
                nx++;
                if (nx > 100) break;
                if (move[nx] > 0) nx = move[nx];
                if (dist[nx] == 0) {
                    dist[nx] = dist[x] + 1;
                    q.offer(nx);
                }
            }
        }
        System.out.println(dist[100] - 1);
    }
}
