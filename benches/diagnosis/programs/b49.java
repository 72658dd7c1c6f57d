import java.util.*;

public class Solution {
    static Queue<int[]> frontier = new LinkedList<int[]>();

    static int minRolls(HashMap<Integer, Integer> links) {
        boolean[] marked = new boolean[101];
        int result = 0;
        frontier.add(new int[]{1, 0});
        while (!frontier.isEmpty()) {
            int[] top = frontier.remove();
            if (top[0] == 100) {
                result = top[1];
                break;
            }
            for (int die = 6; die >= 1; die--) {
                int sq = top[0] + die;
                if (links.containsKey(sq)) sq = links.get(sq);
                if (sq <= 100 && !marked[sq]) {
                    marked[sq] = true;
                    frontier.add(new int[]{sq, top[1] + 1});
                }
            }
        }
        return result;
    }

    public static void main(String[] args) {
        Scanner stdin = new Scanner(System.in);
        int T = stdin.nextInt();
        while (T-- > 0) {
            HashMap<Integer, Integer> links = new HashMap<Integer, Integer>();
            int N = stdin.nextInt();
            while (N-- > 0) links.put(stdin.nextInt(), stdin.nextInt());
            int M = stdin.nextInt();
            while (M-- > 0) links.put(stdin.nextInt(), stdin.nextInt());
            System.out.println(minRolls(links));
        }
    }
}
