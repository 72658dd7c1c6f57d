#include <bits/stdc++.h>
using namespace std;

int nxt[101];
bool used[101];
queue<pair<int, int> > q;

int solve() {
    q.push(make_pair(1, 0));
    used[1] = true;
    while (!q.empty()) {
        pair<int, int> p = q.front();
        q.pop();
        if (p.first == 100) return p.second;
        for (int i = 1; i <= 6; i++) {
            int v = p.first + i;
            if (v > 100) break;
            if (nxt[v]) v = nxt[v];
            if (!used[v]) {
                used[v] = true;
                q.push(make_pair(v, p.second + 1));
            }
        }
    }
    return -1;
}

int main() {
    int T;
    scanf("%d", &T);
    while (T--) {
        memset(nxt, 0, 101);
        memset(used, 0, 101);
        int n, a, b;
        scanf("%d", &n);
        while (n--) { scanf("%d %d", &a, &b); nxt[a] = b; }
        scanf("%d", &n);
        while (n--) { scanf("%d %d", &a, &b); nxt[a] = b; }
        printf("%d\n", solve());
    }
}
