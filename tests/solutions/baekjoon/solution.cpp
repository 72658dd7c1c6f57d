#include <bitset>
#include <cstdio>

int main() {
    int ladders, snakes, to[101] = {};
    std::scanf("%d %d", &ladders, &snakes);
    for (int start, end; std::scanf("%d %d", &start, &end) == 2;) to[start] = end;
    std::bitset<101> reached(2);
    int rolls = 0;
    for (; !reached[100] && rolls < 100; rolls++) {
        std::bitset<101> landed;
        for (int roll = 1; roll <= 6; roll++) landed |= reached << roll;
        for (int square = 2; square <= 100; square++) {
            if (landed[square]) reached.set(to[square] ? to[square] : square);
        }
    }
    std::printf("%d\n", rolls);
}
