import java.io.*;
import java.util.*;

public class Solution {
    static class Cell {
        int id, rolls;
        Cell(int id, int rolls) { this.id = id; this.rolls = rolls; }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int t = Integer.parseInt(reader.readLine().trim());
        int result = -1;
        StringBuilder out = new StringBuilder();
        for (int tc = 0; tc < t; tc++) {
            Map<Integer, Integer> links = new HashMap<>();
            for (int kind = 0; kind < 2; kind++) {
                int n = Integer.parseInt(reader.readLine().trim());
                for (int i = 0; i < n; i++) {
                    String[] p = reader.readLine().trim().split(" ");
                    links.put(Integer.valueOf(p[0]), Integer.valueOf(p[1]));
                }
            }
            Set<Integer> seen = new HashSet<>();
            Queue<Cell> queue = new LinkedList<>();
            queue.add(new Cell(1, 0));
            while (!queue.isEmpty()) {
                Cell c = queue.poll();
                if (c.id == 100) {
                    result = c.rolls;
                    break;
                }
                for (int i = c.id + 1; i <= c.id + 6 && i <= 100; i++) {
                    int to = links.getOrDefault(i, i);
                    if (seen.add(to)) queue.add(new Cell(to, c.rolls + 1));
                }
            }
            out.append(result).append("\n");
        }
        System.out.print(out);
    }
}
