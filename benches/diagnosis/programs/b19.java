import java.io.*;
import java.util.*;

public class Main {
    private static final int GOAL = 100;

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int[] nm = parse(reader.readLine());
        Map<Integer, Integer> events = new HashMap<>();
        for (int i = 0; i < nm[0] + nm[1]; i++) {
            int[] e = parse(reader.readLine());
            events.put(e[0], e[1]);
        }
        int[] turns = new int[GOAL + 1];
        Queue<Integer> positions = new ArrayDeque<>();
        positions.offer(1);
        while (!positions.isEmpty()) {
            int position = positions.poll();
            if (events.containsKey(position)) {
                int arrival = events.get(position);
                if (turns[arrival] != 0) continue;
                turns[arrival] = turns[position];
                position = arrival;
            }
            for (int next = position + 1; next <= position + 6 && next <= GOAL; next++) {
                if (turns[next] == 0) {
                    turns[next] = turns[position] + 1;
                    positions.offer(next);
                }
            }
        }
        System.out.println(turns[GOAL]);
    }

    private static int[] parse(String line) {
        return Arrays.stream(line.split(" ")).mapToInt(Integer::parseInt).toArray();
    }
}
