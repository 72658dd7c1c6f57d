import java.util.*;

class Solution {
    static class State {
        int square;
        int moves;

        State(int square, int moves) {
            this.square = square;
            this.moves = moves;
        }
    }

    public int snakesAndLadders(int[][] board) {
        int n = board.length;
        Deque<State> queue = new ArrayDeque<>();
        Set<State> visited = new HashSet<>();
        queue.addLast(new State(1, 0));

        while (!queue.isEmpty()) {
            State current = queue.removeFirst();
            if (current.square == n * n) {
                return current.moves;
            }
            for (int roll = 1; roll <= 6 && current.square + roll <= n * n; roll++) {
                State next = new State(destination(board, current.square + roll), current.moves + 1);
                if (visited.add(next)) {
                    queue.addLast(next);
                }
            }
        }
        return -1;
    }

    private int destination(int[][] board, int square) {
        int n = board.length;
        int row = (square - 1) / n;
        int col = row % 2 == 0 ? (square - 1) % n : n - 1 - (square - 1) % n;
        int value = board[n - 1 - row][col];
        return value == -1 ? square : value;
    }
}
