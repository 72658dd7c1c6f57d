#include <iostream>
#include <algorithm>
using namespace std;
const int MAX = 1e8;
int adj[101][101];
int main() {
    int N, M; cin >> N >> M;
    for (int i = 1; i <= 100; i++)
        for (int j = 1; j <= 100; j++) {
            if (i == j) adj[i][j] = 0;
            else if (j > i && j - i <= 6) adj[i][j] = 1;
            else adj[i][j] = MAX;
        }
    for (int i = 0; i < N + M; i++) {
        int from, to; cin >> from >> to;
        adj[from][to] = 0;
    }
    for (int k = 1; k <= 100; k++)
        for (int i = 1; i <= 100; i++)
            for (int j = 1; j <= 100; j++)
                adj[i][j] = min(adj[i][j], adj[i][k] + adj[k][j]);
    cout << adj[1][100] << '\n';
    return 0;
}
