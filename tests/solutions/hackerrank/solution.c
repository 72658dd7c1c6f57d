#include <stdio.h>
#include <stdlib.h>

int quickestWayUp(int ladders_rows, int ladders_columns, int **ladders, int snakes_rows,
                  int snakes_columns, int **snakes) {
    int to[101] = {0}, reached_on[101] = {0, 1};
    while (ladders_rows--) to[ladders[ladders_rows][0]] = ladders[ladders_rows][1];
    while (snakes_rows--) to[snakes[snakes_rows][0]] = snakes[snakes_rows][1];
    for (int turn = 1; turn < 100; turn++)
        for (int here = 1; here < 100; here++)
            for (int roll = 1; reached_on[here] == turn && roll <= 6 && here + roll <= 100; roll++) {
                int *next = &reached_on[to[here + roll] ? to[here + roll] : here + roll];
                if (!*next) *next = turn + 1;
            }
    return reached_on[100] - 1;
}

// The judge's harness.
int **read_jumps(int *count) {
    scanf("%d", count);
    int **jumps = malloc(*count * sizeof(int *));
    for (int i = 0; i < *count; i++) {
        jumps[i] = malloc(2 * sizeof(int));
        scanf("%d %d", jumps[i], jumps[i] + 1);
    }
    return jumps;
}

int main(void) {
    FILE *out = fopen(getenv("OUTPUT_PATH"), "w");
    int cases, n, m;
    for (scanf("%d", &cases); cases--;) {
        int **ladders = read_jumps(&n), **snakes = read_jumps(&m);
        fprintf(out, "%d\n", quickestWayUp(n, 2, ladders, m, 2, snakes));
    }
}
