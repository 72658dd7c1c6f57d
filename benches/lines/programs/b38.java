import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.StringTokenizer;

public class Main {

	static class Player {
		int pos, cnt;

		public Player(int pos, int cnt) {
			this.pos = pos;
			this.cnt = cnt;
		}
	}

	static HashMap<Integer, Integer> map = new HashMap<>();
	static boolean[] visit = new boolean[101];

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		int N = Integer.parseInt(st.nextToken());
		int M = Integer.parseInt(st.nextToken());

		for (int i = 0; i < N + M; i++) {
			st = new StringTokenizer(br.readLine());
			map.put(Integer.parseInt(st.nextToken()), Integer.parseInt(st.nextToken()));
		}
		System.out.println(play());
	}

	static int play() {
		ArrayDeque<Player> q = new ArrayDeque<>();
		q.offer(new Player(1, 0));
		visit[1] = true;

		while (!q.isEmpty()) {
			Player p = q.poll();
			if (p.pos == 100) return p.cnt;

			for (int d = 1; d <= 6; d++) {
				int np = p.pos + d;
				if (np > 100) break;
				if (map.containsKey(np)) np = map.get(np);
				if (visit[np]) continue;
				visit[np] = true;
				q.offer(new Player(np, ++p.cnt));
			}
		}
		return -1;
	}
}
