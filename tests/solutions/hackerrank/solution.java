import java.io.*;
import java.util.*;

class Result {
    public static int quickestWayUp(List<List<Integer>> ladders, List<List<Integer>> snakes) {
        int[] to = new int[101], rolls = new int[101], order = new int[101];
        for (List<Integer> jump : ladders) to[jump.get(0)] = jump.get(1);
        for (List<Integer> jump : snakes) to[jump.get(0)] = jump.get(1);
        order[0] = rolls[1] = 1;
        for (int at = 0, found = 1; at < found; at++) {
            for (int roll = 1; roll <= 6 && order[at] + roll <= 100; roll++) {
                int next = order[at] + roll;
                if (to[next] > 0) next = to[next];
                if (rolls[next] == 0) rolls[order[found++] = next] = rolls[order[at]] + 1;
            }
        }
        return rolls[100] - 1;
    }
}

// The judge's harness.
public class Solution {
    static List<List<Integer>> jumps(Scanner in) {
        List<List<Integer>> jumps = new ArrayList<>();
        for (int count = in.nextInt(); count > 0; count--) jumps.add(List.of(in.nextInt(), in.nextInt()));
        return jumps;
    }

    public static void main(String[] args) throws IOException {
        try (Scanner in = new Scanner(System.in); Writer out = new FileWriter(System.getenv("OUTPUT_PATH"))) {
            for (int cases = in.nextInt(); cases > 0; cases--) {
                out.write(Result.quickestWayUp(jumps(in), jumps(in)) + "\n");
            }
        }
    }
}
