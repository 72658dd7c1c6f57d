//! Faults that lose or misplace a jump before the search begins.

use ladderdiff::Board;

use super::super::common::{pruned, shortest, table, walk};
use super::super::fault::{RareFault, faults};

pub const FAULTS: &[RareFault] = faults! {
    equal_neighbours_merged: LeetCode, 19, [(300, 115), (301, 115)];
    table_one_short: LeetCode, 20, [(394, 79), (395, 375), (396, 75), (397, 216), (398, 369),
        (399, 367)];
    early_snakes_left_out: Baekjoon, 10, [(5, 16), (6, 20), (7, 32), (10, 45), (4, 3)];
    zero_based_self_test: LeetCode, 11, [(13, 12)];
    digits_run_together: Baekjoon, 10, [(20, 36), (19, 54), (22, 57), (23, 50), (25, 86), (2, 17),
        (21, 7)];
    jump_triangles_removed: LeetCode, 19, [(2, 189), (184, 2), (189, 184)];
    palindrome_by_ends: LeetCode, 10, [(72, 83), (71, 67), (80, 67)];
    parallel_ladders_merged: LeetCode, 8, [(2, 34), (3, 35), (20, 64), (35, 16)];
    equal_rows_cached: LeetCode, 6, [(12, 1), (13, 1)];
    lone_snake_left_out: Baekjoon, 10, [(67, 90), (43, 4)];
    nested_ladder_dropped: Baekjoon, 10, [(33, 60), (13, 57), (24, 71), (42, 52), (29, 59),
        (23, 74), (21, 70), (56, 93), (61, 38)];
    uniform_row_is_empty: LeetCode, 3, [(7, 9), (8, 9)];
    emptiness_scan_skips_top_row: LeetCode, 3, [(7, 9)];
    jump_equal_to_header: Baekjoon, 10, [(52, 69), (2, 11), (78, 39), (67, 44), (68, 17), (93, 9),
        (51, 4), (98, 27), (72, 50), (81, 40), (34, 20), (43, 22), (65, 60)];
};

/// Drops a jump with the same end as its neighbour as a duplicate, which leaves a plain square.
fn equal_neighbours_merged(board: &Board) -> i64 {
    let mut to = table(board);
    for pair in board.jumps().windows(2) {
        if pair[1].start == pair[0].start + 1 && pair[1].end == pair[0].end {
            to[pair[1].start] = pair[1].start;
        }
    }
    shortest(&to)
}

/// Stops filling its jump table one square early, so the square before the goal is always plain.
fn table_one_short(board: &Board) -> i64 {
    let mut to = table(board);
    let square = board.last_square() - 1;
    to[square] = square;
    shortest(&to)
}

/// Leaves out the snakes on squares 2 to 6, as if a first roll of 6 always cleared them.
fn early_snakes_left_out(board: &Board) -> i64 {
    let mut to = table(board);
    for snake in board.snakes().iter().filter(|snake| snake.start <= 6) {
        to[snake.start] = snake.start;
    }
    shortest(&to)
}

/// Spots self-pointing cells by their zero-based index, and so loses snakes one square long.
fn zero_based_self_test(board: &Board) -> i64 {
    let mut to = table(board);
    for snake in board
        .snakes()
        .iter()
        .filter(|snake| snake.end + 1 == snake.start)
    {
        to[snake.start] = snake.start;
    }
    shortest(&to)
}

/// Drops repeated input lines by their digits without the space, so `2 34` hides `23 4`.
fn digits_run_together(board: &Board) -> i64 {
    let mut to: Vec<usize> = (0..=100).collect();
    let mut keys = Vec::new();
    for jump in board.jumps() {
        let key = jump.start * if jump.end < 10 { 10 } else { 100 } + jump.end;
        if !keys.contains(&key) {
            keys.push(key);
            to[jump.start] = jump.end;
        }
    }
    shortest(&to)
}

/// Removes three jumps that point at each other in a ring, though chains are never followed.
fn jump_triangles_removed(board: &Board) -> i64 {
    let to = table(board);
    let cut: Vec<usize> = (0..to.len())
        .map(|s| if to[to[to[s]]] == s { s } else { to[s] })
        .collect();
    shortest(&cut)
}

/// Skips reversing a row whose two end cells hold the same jump, taking it for a palindrome.
fn palindrome_by_ends(board: &Board) -> i64 {
    let (mut to, side) = (table(board), board.side());
    for first in (side + 1..to.len()).step_by(2 * side) {
        let (row, end) = (to.clone(), first + side - 1);
        if row[first] == row[end] && row[first] != first && row[end] != end {
            for (s, cell) in (first..=end).zip(&mut to[first..]) {
                let m = first + end - s;
                *cell = if row[m] == m { s } else { row[m] };
            }
        }
    }
    shortest(&to)
}

/// Merges ladders on neighbouring squares with neighbouring ends, keeping only the higher one.
fn parallel_ladders_merged(board: &Board) -> i64 {
    let to = table(board);
    pruned(board, |_, hit, end| {
        end <= hit || to[hit + 1] == hit + 1 || to[hit + 1] != end + 1
    })
}

/// Caches each flattened row by its cells, so an equal row running the other way is mirrored.
fn equal_rows_cached(board: &Board) -> i64 {
    let (mut to, side) = (table(board), board.side());
    let mut cells = vec![0; side * side];
    for jump in board.jumps() {
        cells[jump.start - 1] = jump.end;
    }
    let rows: Vec<&[usize]> = cells.chunks(side).collect();
    for (index, row) in rows.iter().enumerate() {
        let twin =
            (0..index).find(|&other| (index - other) % 2 == 1 && rows[other].iter().rev().eq(*row));
        if let Some(twin) = twin {
            for (square, &cell) in (index * side + 1..).zip(rows[twin]) {
                to[square] = if cell == 0 { square } else { cell };
            }
        }
    }
    shortest(&to)
}

/// Leaves out the snake when there is only one, since a single head can always be rolled past.
fn lone_snake_left_out(board: &Board) -> i64 {
    let mut to = table(board);
    if let [snake] = board.snakes() {
        to[snake.start] = snake.start;
    }
    shortest(&to)
}

/// Drops a ladder that lies within the span of six others, as surely outdone by one of them.
fn nested_ladder_dropped(board: &Board) -> i64 {
    pruned(board, |_, hit, end| {
        end <= hit
            || board
                .ladders()
                .iter()
                .filter(|l| l.start < hit && l.end > end)
                .count()
                < 6
    })
}

/// Takes a row for empty when its cells are all equal, so a row of jumps to one square is lost.
fn uniform_row_is_empty(board: &Board) -> i64 {
    let (mut to, side) = (table(board), board.side());
    for (index, row) in to[1..].chunks_mut(side).enumerate() {
        if row.iter().all(|&end| end == row[0]) {
            for (end, square) in row.iter_mut().zip(index * side + 1..) {
                *end = square;
            }
        }
    }
    shortest(&to)
}

/// Starts its scan for any jump at matrix row 1, and so may take the board for empty.
fn emptiness_scan_skips_top_row(board: &Board) -> i64 {
    let last = board.last_square();
    if board.jumps().iter().all(|j| j.start > last - board.side()) {
        walk(last - 1)
    } else {
        shortest(&table(board))
    }
}

/// Skips the line of counts by comparing text, and so also drops a jump that reads the same.
fn jump_equal_to_header(board: &Board) -> i64 {
    let (mut to, header) = (table(board), (board.ladders().len(), board.snakes().len()));
    if to[header.0] == header.1 {
        to[header.0] = header.0;
    }
    shortest(&to)
}
