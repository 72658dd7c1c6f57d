import java.io.*;

public class Main {
    static int[] move = new int[101];
    static int[] memo = new int[101];

    static void go(int now, int turn) {
        if (memo[now] != 0 && memo[now] >= turn) {
            return;
        }
        memo[now] = turn;
        for (int dice = 6; dice > 0; dice--) {
            int next = now + dice;
            if (next <= 100) {
                go(move[next] == 0 ? next : move[next], turn + 1);
            }
        }
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String[] first = br.readLine().split(" ");
        int total = Integer.parseInt(first[0]) + Integer.parseInt(first[1]);
        for (int i = 0; i < total; i++) {
            String[] s = br.readLine().split(" ");
            move[Integer.parseInt(s[0])] = Integer.parseInt(s[1]);
        }
        go(1, 0);
        System.out.print(memo[100]);
    }
}
