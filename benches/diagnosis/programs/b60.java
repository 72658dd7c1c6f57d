import java.util.Scanner;

public class Main {
    static int N, M, min = Integer.MAX_VALUE;
    static int[][] ladder, snake;

    static int walk(int from, int to) {
        return (int) Math.ceil((to - from) / 6.0);
    }

    static void search(int loc, int dice) {
        min = Math.min(min, dice + walk(loc, 100));
        for (int i = 0; i < N; i++) {
            if (ladder[i][0] > loc) {
                search(ladder[i][1], dice + walk(loc, ladder[i][0]));
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        N = sc.nextInt();
        M = sc.nextInt();
        ladder = new int[N][2];
        snake = new int[M][2];
        for (int[] l : ladder) { l[0] = sc.nextInt(); l[1] = sc.nextInt(); }
        for (int[] s : snake) { s[0] = sc.nextInt(); s[1] = sc.nextInt(); }
        search(1, 0);
        System.out.println(min);
        sc.close();
    }
}
