#include <cmath>
#include <cstdio>
#include <vector>
#include <iostream>
#include <algorithm>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        vector<int> to(101), dist(101, 100000);
        for (int i = 0; i <= 100; i++) to[i] = i;
        for (int part = 0; part < 2; part++) {
            int k;
            cin >> k;
            while (k--) {
                int a, b;
                cin >> a >> b;
                to[a] = b;
            }
        }
        dist[1] = 0;
        bool changed = true;
        while (changed) {
            changed = false;
            for (int i = 1; i < 100; i++)
                for (int j = i + 1; j <= i + 6 && j <= 100; j++)
                    if (dist[i] + 1 < dist[to[j]]) {
                        dist[to[j]] = dist[i] + 1;
                        changed = true;
                    }
        }
        cout << dist[100] << endl;
    }
    return 0;
}
