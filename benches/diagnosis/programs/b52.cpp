#include <iostream>
using namespace std;

int arr[101];
bool check[101];
int ans = 1000;

void dfs(int x, int depth) {
	if (depth >= ans) return;
	if (x >= 93) {
		if (depth + 1 < ans) ans = depth + 1;
		return;
	}
	check[x] = true;
	for (int i = 6; i > 0; i--) {
		int y = x + i;
		if (arr[y] != 0) y = arr[y];
		if (!check[y]) dfs(y, depth + 1);
	}
}

int main() {
	int n, m, a, b;
	cin >> n >> m;
	for (int i = 0; i < n; i++) {
		cin >> a >> b;
		arr[a] = b;
	}
	for (int i = 0; i < m; i++) {
		cin >> a >> b;
		arr[a] = b;
	}
	dfs(1, 0);
	cout << ans;
}
