import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] s = in.readLine().split(" ");
        int total = Integer.parseInt(s[0]) + Integer.parseInt(s[1]);
        HashMap<Integer, Integer> hm = new HashMap<>();
        while (total-- > 0) {
            s = in.readLine().split(" ");
            hm.put(Integer.valueOf(s[0]), Integer.valueOf(s[1]));
        }
        Set<Integer> used = new HashSet<>();
        Queue<Integer> q = new ArrayDeque<>();
        q.add(1);
        int time = 0;
        outer:
        while (!q.isEmpty()) {
            time++;
            for (int k = 0; k < q.size(); k++) {
                int p = q.remove();
                for (int i = 1; i <= 6; i++) {
                    int np = hm.getOrDefault(p + i, p + i);
                    if (np == 100) break outer;
                    if (np < 100 && used.add(np)) q.add(np);
                }
            }
        }
        System.out.println(time);
    }
}
