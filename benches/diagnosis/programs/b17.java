import java.io.*;
import java.util.*;

public class Main {
	static class Node {
		int idx, cnt;
		Node(int idx, int cnt) { this.idx = idx; this.cnt = cnt; }
	}

	public static void main(String[] args) throws IOException {
		StreamTokenizer tk = new StreamTokenizer(new BufferedInputStream(System.in));
		tk.nextToken(); int N = (int) tk.nval;
		tk.nextToken(); int M = (int) tk.nval;
		int[] ladder = new int[101], snake = new int[101];
		for (int i = 0; i < N; i++) {
			tk.nextToken(); int low = (int) tk.nval;
			tk.nextToken(); int high = (int) tk.nval;
			ladder[low] = high;
		}
		for (int i = 0; i < M; i++) {
			tk.nextToken(); int low = (int) tk.nval;
			tk.nextToken(); int high = (int) tk.nval;
			snake[high] = low;
		}
		boolean[] visited = new boolean[101];
		Queue<Node> que = new LinkedList<>();
		que.add(new Node(1, 0));
		while (!que.isEmpty()) {
			Node node = que.poll();
			if (node.idx == 100) {
				System.out.println(node.cnt);
				return;
			}
			for (int i = 1; i <= 6; i++) {
				int next = node.idx + i;
				if (!visited[next] && next <= 100) {
					visited[next] = true;
					if (ladder[next] > 0) next = ladder[next];
					else if (snake[next] > 0) next = snake[next];
					que.add(new Node(next, node.cnt + 1));
				}
			}
		}
	}
}
