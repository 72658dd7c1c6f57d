#include <bits/stdc++.h>

using namespace std;

int quickestWayUp(vector<vector<int>> ladders, vector<vector<int>> snakes) {
    vector<int> dest(101);
    iota(dest.begin(), dest.end(), 0);
    for (auto &l : ladders)
        dest[l[0]] = l[1];
    for (auto &s : snakes)
        dest[s[1]] = s[0];

    set<int> seen = {1};
    vector<int> level = {1};
    for (int rolls = 1; !level.empty(); rolls++) {
        vector<int> nextLevel;
        for (int p : level) {
            for (int d = 1; d <= 6 && p + d <= 100; d++) {
                int x = dest[p + d];
                if (x == 100)
                    return rolls;
                if (seen.insert(x).second)
                    nextLevel.push_back(x);
            }
        }
        level.swap(nextLevel);
    }
    return -1;
}
