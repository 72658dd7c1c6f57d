#include <cstdio>
#include <vector>
using namespace std;

int quickestWayUp(vector<vector<int>> ladders, vector<vector<int>> snakes) {
    int to[101] = {}, order[101] = {1}, rolls[101] = {0, 1}, found = 1;
    for (auto* jumps : {&ladders, &snakes})
        for (auto& jump : *jumps) to[jump[0]] = jump[1];
    for (int* here = order; here < order + found; here++)
        for (int landed = *here + 6; landed > *here; landed--) {
            if (landed > 100) continue;
            int next = to[landed] ? to[landed] : landed;
            if (!rolls[next]) rolls[order[found++] = next] = rolls[*here] + 1;
        }
    return rolls[100] - 1;
}

// The judge's harness.
int number() {
    int value;
    scanf("%d", &value);
    return value;
}

int main() {
    for (int cases = number(); cases > 0; cases--) {
        vector<vector<int>> jumps[2];
        for (auto& kind : jumps)
            for (int count = number(); count > 0; count--) kind.push_back({number(), number()});
        printf("%d\n", quickestWayUp(jumps[0], jumps[1]));
    }
}
