#include <bits/stdc++.h>
#define INF 1e9
using namespace std;
typedef pair<int, int> pii;

vector<int> adj[101];
int jmp[101], d[101];
bool fin[101];

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int a, b;
        cin >> a >> b;
        jmp[a] = b;
    }
    for (int i = 1; i <= 100; i++) {
        d[i] = INF;
        for (int j = i + 1; j <= min(100, i + 6); j++) {
            if (jmp[j] == 0) adj[i].push_back(j);
            else if (jmp[j] > j) adj[i].push_back(jmp[j]);
        }
    }
    priority_queue<pii> pq;
    d[1] = 0;
    pq.push({0, 1});
    while (!pq.empty()) {
        int u = pq.top().second;
        pq.pop();
        if (fin[u]) continue;
        fin[u] = true;
        for (int v : adj[u]) {
            if (d[v] > d[u] + 1) {
                d[v] = d[u] + 1;
                pq.push({d[v], v});
            }
        }
    }
    cout << d[100];
}
