#include <iostream>
#include <algorithm>
using namespace std;

int dp[101], lad[101], snk[101];

int main() {
    int n, m, x, y;
    cin >> n >> m;
    while (n--) { cin >> x >> y; lad[x] = y; }
    while (m--) { cin >> x >> y; snk[x] = y; }
    fill(dp, dp + 101, 999);
    dp[1] = 0;
    for (int i = 2; i <= 100; i++) {
        for (int j = 1; j <= 6; j++) {
            if (i - j >= 1) dp[i] = min(dp[i], dp[i - j] + 1);
        }
        if (lad[i]) dp[lad[i]] = min(dp[lad[i]], dp[i]);
        if (snk[i]) dp[snk[i]] = min(dp[snk[i]], dp[i]);
    }
    cout << dp[100];
}
