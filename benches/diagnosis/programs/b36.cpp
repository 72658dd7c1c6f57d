#include <stdio.h>
#include <queue>
using namespace std;

int L[16][2], S[16][2];
int vis[101];
int N, M;

int findMove(int p) {
    for (int i = 0; i < N; i++)
        if (L[i][0] == p) return L[i][1];
    for (int i = 0; i < N; i++)
        if (S[i][0] == p) return S[i][1];
    return 0;
}

int main() {
    scanf("%d%d", &N, &M);
    for (int i = 0; i < N; i++) scanf("%d%d", &L[i][0], &L[i][1]);
    for (int i = 0; i < M; i++) scanf("%d%d", &S[i][0], &S[i][1]);
    queue<int> q;
    q.push(1);
    vis[1] = 1;
    while (q.size()) {
        int p = q.front();
        q.pop();
        int t = findMove(p);
        if (t) {
            if (!vis[t]) {
                vis[t] = vis[p];
                q.push(t);
            }
            continue;
        }
        for (int k = 1; k <= 6; k++) {
            if (p + k <= 100 && !vis[p + k]) {
                vis[p + k] = vis[p] + 1;
                q.push(p + k);
            }
        }
    }
    printf("%d", vis[100] - 1);
    return 0;
}
