#include <iostream>
#include <vector>
#include <map>
using namespace std;

#define INF 1000000

struct Edge { int u, v; };

int main() {
    int tests;
    cin >> tests;
    for (int tc = 0; tc < tests; tc++) {
        map<int, int> special;
        for (int part = 0; part < 2; part++) {
            int k;
            cin >> k;
            for (int i = 0; i < k; i++) {
                int s, e;
                cin >> s >> e;
                special[s] = e;
            }
        }

        vector<Edge> edges;
        for (int u = 1; u < 100; u++)
            for (int v = u + 1; v <= u + 6 && v <= 100; v++)
                edges.push_back({u, special.count(v) ? special[v] : v});

        vector<int> d(101, INF);
        d[1] = 0;
        for (int pass = 0; pass < 100; pass++)
            for (const Edge &e : edges)
                if (d[e.u] + 1 < d[e.v])
                    d[e.v] = d[e.u] + 1;

        cout << d[100] << endl;
    }
    return 0;
}
