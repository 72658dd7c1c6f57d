#include <stdbool.h>
#include <stdlib.h>

typedef struct {
    int id;
    int step;
} Node;

int snakesAndLadders(int** board, int boardSize, int* boardColSize) {
    int total = boardSize * boardSize;
    bool* used = calloc(total + 1, sizeof(bool));
    Node* q = malloc(sizeof(Node) * total);
    int head = 0, tail = 0;
    int result = -1;

    q[tail++] = (Node){1, 0};
    used[1] = true;
    while (head < tail) {
        Node cur = q[head++];
        if (cur.id == total) {
            result = cur.step;
            break;
        }
        for (int id = cur.id + 1; id <= cur.id + 6 && id <= total; id++) {
            int r = (id - 1) / boardSize;
            int c = (id - 1) % boardSize;
            if (r % 2) c = boardSize - 1 - c;
            int v = board[r][c];
            int dest = v == -1 ? id : v;
            if (!used[dest]) {
                used[dest] = true;
                q[tail++] = (Node){dest, cur.step + 1};
            }
        }
    }
    free(used);
    free(q);
    return result;
}
