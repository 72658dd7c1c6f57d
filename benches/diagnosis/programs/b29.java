import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Main {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int n = sc.nextInt();
		int m = sc.nextInt();
		int[] board = new int[101];
		for (int i = 1; i < board.length; i++) board[i] = i;
		for (int i = 0; i < n + m; i++) {
			int x = sc.nextInt();
			board[x] = sc.nextInt();
		}

		int[] count = new int[101];
		boolean[] isVisited = new boolean[101];
		Queue<Integer> queue = new LinkedList<>();
		queue.add(1);
		while (!queue.isEmpty()) {
			int cur = queue.poll();
			isVisited[cur] = true;
			if (cur == 100) break;
			for (int d = 1; d <= 6; d++) {
				if (cur + d > 100) break;
				int next = board[cur + d];
				if (!isVisited[next]) {
					count[next] = count[cur] + 1;
					queue.add(next);
				}
			}
		}
		System.out.println(count[100]);
	}
}
