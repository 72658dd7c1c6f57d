#include <bits/stdc++.h>
using namespace std;

int board[101];
int dist[101];

void bfs() {
    queue<int> Q;
    Q.push(1);
    dist[1] = 0;
    while (!Q.empty()) {
        int cur = Q.front(); Q.pop();
        if (cur == 100) return;
        for (int dice = 1; dice <= 6; dice++) {
            int nxt = cur + dice;
            if (nxt > 100) continue;
            if (dist[nxt] != -1) continue;
            dist[nxt] = dist[cur] + 1;
            if (board[nxt]) {
                dist[board[nxt]] = dist[nxt];
                Q.push(board[nxt]);
            }
            else Q.push(nxt);
        }
    }
}

int main(void) {
    ios::sync_with_stdio(0);
    cin.tie(0);
    int n, m;
    cin >> n >> m;
    fill(dist, dist + 101, -1);
    for (int i = 0; i < n + m; i++) {
        int u, v;
        cin >> u >> v;
        board[u] = v;
    }
    bfs();
    cout << dist[100];
}
