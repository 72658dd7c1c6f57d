#include <cmath>
#include <cstdio>
#include <vector>
#include <queue>
#include <iostream>
#include <algorithm>
using namespace std;

int mv[101];

int shortest() {
    vector<int> level(101, -1);
    queue<int> q;
    level[1] = 0;
    q.push(1);
    while (!q.empty()) {
        int u = q.front();
        q.pop();
        for (int i = u + 1; i <= u + 6 && i <= 100; i++) {
            int v = mv[i] ? mv[i] : i;
            if (level[v] == -1) {
                level[v] = level[u] + 1;
                q.push(v);
            }
        }
    }
    return level[100];
}

int main() {
    /* Enter your code here. Read input from STDIN. Print output to STDOUT */
    int t;
    cin >> t;
    while (t--) {
        int n, a, b;
        cin >> n;
        while (n--) { cin >> a >> b; mv[a] = b; }
        cin >> n;
        while (n--) { cin >> a >> b; mv[a] = b; }
        cout << shortest() << endl;
    }
    return 0;
}
