import java.io.*;
import java.util.*;

public class Main {
    static class Node implements Comparable<Node> {
        int pos, cnt;

        Node(int pos, int cnt) {
            this.pos = pos;
            this.cnt = cnt;
        }

        public int compareTo(Node o) {
            if (pos == o.pos) return cnt - o.cnt;
            return o.pos - pos;
        }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] s = br.readLine().split(" ");
        int total = Integer.parseInt(s[0]) + Integer.parseInt(s[1]);
        HashMap<Integer, Integer> map = new HashMap<>();
        while (total-- > 0) {
            s = br.readLine().split(" ");
            map.put(Integer.parseInt(s[0]), Integer.parseInt(s[1]));
        }
        boolean[] visited = new boolean[101];
        PriorityQueue<Node> pq = new PriorityQueue<>();
        pq.add(new Node(1, 0));
        int answer = Integer.MAX_VALUE;
        while (!pq.isEmpty()) {
            Node cur = pq.poll();
            if (cur.pos == 100) {
                answer = Math.min(answer, cur.cnt);
                continue;
            }
            if (visited[cur.pos]) continue;
            visited[cur.pos] = true;
            for (int i = 1; i <= 6 && cur.pos + i <= 100; i++) {
                pq.add(new Node(map.getOrDefault(cur.pos + i, cur.pos + i), cur.cnt + 1));
            }
        }
        System.out.println(answer);
    }
}
