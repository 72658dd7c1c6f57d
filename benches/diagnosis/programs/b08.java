import java.io.*;
import java.util.*;

public class Main {
    static int[] map = new int[101];
    static boolean[] visited = new boolean[101];

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int N = Integer.parseInt(st.nextToken());
        int M = Integer.parseInt(st.nextToken());
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            map[Integer.parseInt(st.nextToken())] = Integer.parseInt(st.nextToken());
        }
        for (int i = 0; i < M; i++) {
            st = new StringTokenizer(br.readLine());
            visited[Integer.parseInt(st.nextToken())] = true;
        }
        System.out.println(bfs());
    }

    static int bfs() {
        Queue<int[]> q = new LinkedList<>();
        q.offer(new int[]{1, 0});
        while (!q.isEmpty()) {
            int[] now = q.poll();
            if (now[0] == 100) return now[1];
            for (int i = 1; i <= 6; i++) {
                int next = now[0] + i;
                if (next > 100 || visited[next]) continue;
                visited[next] = true;
                q.offer(new int[]{map[next] == 0 ? next : map[next], now[1] + 1});
            }
        }
        return -1;
    }
}
