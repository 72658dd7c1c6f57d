#include <cstdio>
#include <algorithm>
using namespace std;
#define INF 987654321
int dp[110], go[110];
int main()
{
    int n, m, x, y;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= 100; i++) { dp[i] = INF; go[i] = i; }
    while (n--) { scanf("%d %d", &x, &y); go[x] = y; }
    while (m--) { scanf("%d %d", &x, &y); go[x] = y; }
    dp[1] = 0;
    for (int i = 1; i < 100; i++)
        for (int d = 1; d <= 6 && i + d <= 100; d++)
            dp[go[i + d]] = min(dp[go[i + d]], dp[i] + 1);
    printf("%d\n", dp[100]);
}
