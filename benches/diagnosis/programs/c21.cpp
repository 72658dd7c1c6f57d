#include <iostream>
#include <queue>
#include <map>
#include <cstring>
using namespace std;

int dist[101];
map<int, int> mp;

int bfs() {
    memset(dist, -1, sizeof(dist));
    queue<int> q;
    q.push(1);
    dist[1] = 0;
    while (!q.empty()) {
        int x = q.front(); q.pop();
        for (int i = 6; i >= 1; i--) {
            int nx = x + i;
            if (nx > 100) continue;
            if (mp.count(nx)) nx = mp[nx];
            if (dist[nx] != -1) break;
            dist[nx] = dist[x] + 1;
            q.push(nx);
        }
    }
    return dist[100];
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int u, v;
        cin >> u >> v;
        mp[u] = v;
    }
    cout << bfs() << "\n";
}
