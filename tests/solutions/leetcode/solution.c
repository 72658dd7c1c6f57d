int snakesAndLadders(int **board, int boardSize, int *boardColSize) {
    int n = boardColSize[0], last = n * boardSize;
    int *rolls = calloc(last, sizeof(int));
    rolls[0] = 1;
    for (bool changed = true; changed;) {
        changed = false;
        for (int here = 0; here < last; here++)
            for (int at = here + 1; rolls[here] && at <= here + 6 && at < last; at++) {
                int cell = board[n - 1 - at / n][at / n % 2 ? n - 1 - at % n : at % n];
                int next = cell < 0 ? at : cell - 1;
                if (rolls[next] && rolls[next] <= rolls[here] + 1) continue;
                rolls[next] = rolls[here] + 1;
                changed = true;
            }
    }
    return rolls[last - 1] - 1;
}

int main() { puts("a trial of its own, which the judge never runs"); }
