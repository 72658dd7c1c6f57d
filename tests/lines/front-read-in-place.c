struct Item {
    int square;
    int moves;
};

int snakesAndLadders(int** board, int boardSize, int* boardColSize) {
    int end = boardSize * boardSize;
    struct Item items[402];
    char marked[402];
    memset(marked, 0, sizeof(marked));
    int count = 0;
    items[count++] = (struct Item){1, 0};
    marked[1] = 1;

    for (int i = 0; i < count; i++) {
        if (items[i].square == end) {
            return items[i].moves;
        }
        for (int dice = 1; dice <= 6; dice++) {
            int next = items[i].square + dice;
            if (next > end) {
                break;
            }
            int row = boardSize - 1 - (next - 1) / boardSize;
            int col = (next - 1) % boardSize;
            if (board[row][col] != -1) {
                next = board[row][col];
            }
            if (!marked[next]) {
                marked[next] = 1;
                items[count++] = (struct Item){next, items[i].moves + 1};
            }
        }
    }
    return -1;
}
