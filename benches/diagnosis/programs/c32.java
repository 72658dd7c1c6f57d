import java.io.*;
import java.util.*;

public class Main {
    static int[] board = new int[101];
    static boolean[] visit = new boolean[101];

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int N = Integer.parseInt(st.nextToken());
        int M = Integer.parseInt(st.nextToken());
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            int x = Integer.parseInt(st.nextToken());
            int y = Integer.parseInt(st.nextToken());
            board[x] = y;
        }
        for (int i = 0; i < M; i++) {
            st = new StringTokenizer(br.readLine());
            int u = Integer.parseInt(st.nextToken());
            int v = Integer.parseInt(st.nextToken());
            board[v] = u;
        }
        System.out.println(bfs());
    }

    static int bfs() {
        ArrayDeque<int[]> q = new ArrayDeque<>();
        q.offer(new int[]{1, 0});
        while (!q.isEmpty()) {
            int[] now = q.poll();
            if (now[0] == 100) return now[1];
            for (int d = 1; d <= 6; d++) {
                int nx = now[0] + d;
                if (nx > 100 || visit[nx]) continue;
                visit[nx] = true;
                q.offer(new int[]{board[nx] == 0 ? nx : board[nx], now[1] + 1});
            }
        }
        return -1;
    }
}
