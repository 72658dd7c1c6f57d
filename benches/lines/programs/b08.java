import java.util.*;

public class Main {
    static int[] board = new int[101];
    static int[] count = new int[101];

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();

        for (int i = 1; i <= 100; i++) {
            board[i] = i;
            count[i] = -1;
        }
        for (int i = 0; i < n; i++) {
            int from = sc.nextInt();
            int to = sc.nextInt();
            board[from] = to;
        }

        Queue<Integer> queue = new LinkedList<>();
        queue.offer(1);
        count[1] = 0;
        while (!queue.isEmpty()) {
            int x = queue.poll();
            for (int i = 1; i <= 6; i++) {
                int y = x + i;
                if (y > 100) continue;
                y = board[y];
                if (count[y] == -1) {
                    count[y] = count[x] + 1;
                    queue.offer(y);
                }
            }
        }
        System.out.println(count[100]);
    }
}
