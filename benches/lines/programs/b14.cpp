#include <bits/stdc++.h>
using namespace std;

map<int, int> ladder, snake;
int dist[101];

int land(int x) {
	if (ladder.find(x) != ladder.end()) return ladder[x];
	if (snake.find(x) != snake.end()) return snake[x];
	return x;
}

int main() {
	int N, M, a, b;
	cin >> N >> M;
	while (N--) { cin >> a >> b; ladder[a] = b; }
	while (M--) { cin >> a >> b; snake[a] = b; }

	fill(dist, dist + 101, -1);
	deque<int> dq;
	dq.push_back(1);
	dist[1] = 0;
	while (!dq.empty()) {
		int cur = dq.front();
		for (int dice : {1, 2, 3, 4, 5, 6}) {
			if (cur + dice > 100) break;
			int nx = land(cur + dice);
			if (dist[nx] >= 0) continue;
			dist[nx] = dist[cur] + 1;
			dq.push_back(nx);
		}
	}
	cout << dist[100];
}
