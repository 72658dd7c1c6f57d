#include <bits/stdc++.h>
using namespace std;
int warp[107], seen[107];
int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0, a; i < n + m; i++) cin >> a, cin >> warp[a];
    queue<pair<int, int>> q;
    for (q.push({1, 0}); q.front().first != 100; q.pop()) {
        auto [at, turns] = q.front();
        seen[at] = 1;
        for (int next = at + 1; next <= min(100, at + 6); next++) {
            int stop = warp[next] ? warp[next] : next;
            if (!seen[stop]) q.push({stop, turns + 1});
        }
    }
    cout << q.front().second;
}
