#include <iostream>
using namespace std;

int n, m;
int go[101];
int best[101];
int ans = 17;

void dfs(int pos, int depth) {
    if (depth >= ans) return;
    if (pos == 100) {
        ans = depth;
        return;
    }
    if (best[pos] <= depth) return;
    best[pos] = depth;
    for (int i = 6; i >= 1; i--) {
        int np = pos + i;
        if (np > 100) continue;
        dfs(go[np] ? go[np] : np, depth + 1);
    }
}

int main() {
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int a, b;
        cin >> a >> b;
        go[a] = b;
    }
    for (int i = 0; i <= 100; i++) best[i] = 987654321;
    dfs(1, 0);
    cout << ans << endl;
    return 0;
}
