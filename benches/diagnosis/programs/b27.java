import java.io.*;
import java.util.*;

class Result {

    public static int quickestWayUp(List<List<Integer>> ladders, List<List<Integer>> snakes) {
        // Write your code here
        int[] end = new int[101];
        for (List<Integer> l : ladders) end[l.get(0)] = l.get(1);
        for (List<Integer> s : snakes) end[s.get(0)] = s.get(1);

        boolean[][] edge = new boolean[101][101];
        for (int i = 1; i < 100; i++) {
            if (end[i] != 0) continue;
            for (int j = i + 1; j <= i + 6 && j <= 100; j++) {
                addEdge(edge, i, end[j] == 0 ? j : end[j]);
            }
        }

        int[] distances = new int[101];
        Arrays.fill(distances, -1);
        distances[1] = 0;
        Queue<Integer> toVisit = new LinkedList<>();
        toVisit.add(1);
        while (!toVisit.isEmpty()) {
            int node = toVisit.poll();
            for (int other = 1; other <= 100; other++) {
                if (edge[node][other] && distances[other] == -1) {
                    distances[other] = distances[node] + 1;
                    toVisit.add(other);
                }
            }
        }
        return distances[100];
    }

    static void addEdge(boolean[][] edge, int a, int b) {
        edge[a][b] = true;
        edge[b][a] = true;
    }
}

public class Solution {
    static List<List<Integer>> readList(BufferedReader r) throws IOException {
        int n = Integer.parseInt(r.readLine().trim());
        List<List<Integer>> list = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            String[] p = r.readLine().trim().split(" ");
            list.add(Arrays.asList(Integer.parseInt(p[0]), Integer.parseInt(p[1])));
        }
        return list;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader bufferedReader = new BufferedReader(new InputStreamReader(System.in));
        BufferedWriter bufferedWriter = new BufferedWriter(new FileWriter(System.getenv("OUTPUT_PATH")));
        int t = Integer.parseInt(bufferedReader.readLine().trim());
        for (int tItr = 0; tItr < t; tItr++) {
            List<List<Integer>> ladders = readList(bufferedReader);
            List<List<Integer>> snakes = readList(bufferedReader);
            bufferedWriter.write(String.valueOf(Result.quickestWayUp(ladders, snakes)));
            bufferedWriter.newLine();
        }
        bufferedReader.close();
        bufferedWriter.close();
    }
}
