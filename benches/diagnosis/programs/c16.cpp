#include <iostream>
#include <queue>
using namespace std;

int board[101];
bool visited[101];

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int a, b;
        cin >> a >> b;
        board[a] = b;
    }
    queue<pair<int, int>> q;
    q.push({1, 0});
    visited[1] = true;
    while (!q.empty()) {
        int cur = q.front().first;
        int cnt = q.front().second;
        q.pop();
        if (cur == 100) {
            cout << cnt;
            return 0;
        }
        for (int i = 1; i <= 6; i++) {
            int next = cur + i;
            if (next > 100) continue;
            if (board[next] != 0 && !visited[board[next]]) next = board[next];
            if (!visited[next]) {
                visited[next] = true;
                q.push({next, cnt + 1});
            }
        }
    }
}
