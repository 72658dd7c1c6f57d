#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    int N, M;
    cin >> N >> M;
    vector<int> v(101);
    iota(v.begin(), v.end(), 0);
    for (int i = 0; i < N + M; i++) {
        int x, y;
        cin >> x >> y;
        v[x] = y;
    }
    int ans = 1e9;
    for (int first = 2; first <= 7; first++) {
        int pos = v[first], cnt = 1;
        while (pos != 100 && cnt < 200) {
            int best = 0;
            for (int k = 1; k <= 6 && pos + k <= 100; k++) best = max(best, v[pos + k]);
            pos = best;
            cnt++;
        }
        ans = min(ans, cnt);
    }
    cout << ans << '\n';
}
