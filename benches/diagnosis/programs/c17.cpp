#include <cstdio>
#include <algorithm>
using namespace std;
int d[101][101];
int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= 100; i++)
        for (int j = 1; j <= 100; j++)
            d[i][j] = i == j ? 0 : 1000;
    for (int i = 1; i + 6 <= 100; i++)
        for (int j = 1; j <= 6; j++)
            d[i][i + j] = 1;
    for (int i = 0; i < n + m; i++) {
        int x, y;
        scanf("%d %d", &x, &y);
        d[x][y] = 0;
    }
    for (int k = 1; k <= 100; k++)
        for (int i = 1; i <= 100; i++)
            for (int j = 1; j <= 100; j++)
                d[i][j] = min(d[i][j], d[i][k] + d[k][j]);
    printf("%d\n", d[1][100]);
    return 0;
}
