package 백준.bfs;

import java.io.*;
import java.util.*;

// The class is not Main, the file has another name, and nothing here resets its statics.
public class Game16928 {
    static final Map<Integer, Integer> to = new HashMap<>();
    static final int[] rolls = new int[101];

    public static void main(String[] args) throws IOException {
        try (BufferedReader in = new BufferedReader(new InputStreamReader(System.in))) {
            in.readLine();
            for (String line; (line = in.readLine()) != null; ) {
                String[] pair = line.split(" ");
                to.put(Integer.parseInt(pair[0]), Integer.parseInt(pair[1]));
            }
        }
        for (Deque<Integer> queue = new ArrayDeque<>(List.of(1)); !queue.isEmpty(); ) {
            int here = queue.poll();
            if (here == 100) {
                System.out.println(rolls[here]);
                System.exit(0);
            }
            for (int landed = here + 1; landed <= Math.min(here + 6, 100); landed++) {
                int next = to.getOrDefault(landed, landed);
                if (rolls[next] == 0) {
                    rolls[next] = rolls[here] + 1;
                    queue.add(next);
                }
            }
        }
        System.out.println(-1);
    }
}
