import java.io.*;
import java.util.*;

public class Solution {

    static class Graph {
        List<List<int[]>> adj = new ArrayList<>();

        Graph(int size) {
            for (int i = 0; i <= size; i++)
                adj.add(new ArrayList<int[]>());
        }

        void addEdge(int from, int to, int weight) {
            adj.get(from).add(new int[]{to, weight});
        }

        int shortestPath(int source, int target) {
            int[] dist = new int[adj.size()];
            Arrays.fill(dist, Integer.MAX_VALUE);
            dist[source] = 0;
            PriorityQueue<int[]> pq = new PriorityQueue<>((a, b) -> a[1] - b[1]);
            pq.add(new int[]{source, 0});
            while (!pq.isEmpty()) {
                int u = pq.poll()[0];
                for (int[] edge : adj.get(u)) {
                    int alt = dist[u] + edge[1];
                    if (alt < dist[edge[0]]) {
                        dist[edge[0]] = alt;
                        pq.add(new int[]{edge[0], alt});
                    }
                }
            }
            return dist[target] == Integer.MAX_VALUE ? -1 : dist[target];
        }
    }

    static void readPairs(Scanner in, int[] leadsTo) {
        int k = in.nextInt();
        while (k-- > 0) {
            int start = in.nextInt();
            leadsTo[start] = in.nextInt();
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int t = in.nextInt();
        while (t-- > 0) {
            int[] leadsTo = new int[101];
            readPairs(in, leadsTo);
            readPairs(in, leadsTo);

            Graph g = new Graph(100);
            for (int i = 1; i < 100; i++) {
                if (leadsTo[i] != 0) {
                    g.addEdge(i, leadsTo[i], 1);
                } else {
                    for (int j = i + 1; j <= Math.min(100, i + 6); j++)
                        g.addEdge(i, j, 1);
                }
            }
            System.out.println(g.shortestPath(1, 100));
        }
    }
}
