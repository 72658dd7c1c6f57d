#include <iostream>
#include <queue>
using namespace std;

int arr[101];
bool visited[101];

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);

    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int x, y;
        cin >> x >> y;
        arr[x] = y;
    }

    queue<pair<int, int>> q;
    q.push({1, 0});
    visited[1] = true;
    while (!q.empty()) {
        int loc = q.front().first;
        int cnt = q.front().second;
        q.pop();
        if (loc == 100) {
            cout << cnt << '\n';
            break;
        }
        for (int i = 1; i <= 6; i++) {
            int next = loc + i;
            if (next > 100 || visited[next]) continue;
            visited[next] = true;
            if (arr[next] != 0) {
                q.push({arr[next], cnt + 1});
            }
            q.push({next, cnt + 1});
        }
    }
    return 0;
}
