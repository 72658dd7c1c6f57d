#include <iostream>
#include <queue>
using namespace std;

int N, M;
int warp[101];
bool visited[101];

int main() {
	cin >> N >> M;
	for (int i = 0; i < N + M; i++) {
		int a, b;
		cin >> a >> b;
		warp[a] = b;
	}
	queue<pair<int, int>> q;
	q.push({ 1, 0 });
	visited[1] = true;
	while (!q.empty()) {
		int cur = q.front().first;
		int cnt = q.front().second;
		q.pop();
		if (cur == 100) {
			cout << cnt;
			break;
		}
		for (int i = 1; i <= 6; i++) {
			int nx = cur + i;
			if (nx > 100 || visited[nx]) continue;
			visited[nx] = true;
			if (warp[nx] != 0 && !visited[warp[nx]]) {
				visited[warp[nx]] = true;
				q.push({ warp[nx], cnt + 1 });
			}
			q.push({ nx, cnt + 1 });
		}
	}
	return 0;
}
