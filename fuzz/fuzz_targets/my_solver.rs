//! Paste your own solver over `solve`, and run `cargo fuzz run -s none my-solver`.

#![no_main]

use ladderdiff::Board;
// For another judge, take `HackerRankBoard` or `LeetCodeBoard`, here and on the last line.
use ladderdiff::fuzz::BaekjoonBoard;
use ladderdiff_fuzz::solver;

/// The fewest rolls, as any integer type, with -1 or `None` for no way up. `board.ladders()`,
/// `board.snakes()` and `board.to_matrix()` give the board in each judge's shape.
///
/// This one has a flaw, so that there is something to find: it forgets the snakes.
fn solve(board: &Board) -> i32 {
    let last = board.last_square();
    let mut seen = vec![false; last + 1];
    let mut queue = std::collections::VecDeque::from([(1, 0)]);
    while let Some((square, rolls)) = queue.pop_front() {
        if square == last {
            return rolls;
        }
        for landed in square + 1..=last.min(square + 6) {
            let mut ladders = board.ladders().iter();
            let ladder = ladders.find(|ladder| ladder.start == landed);
            let end = ladder.map_or(landed, |ladder| ladder.end);
            if !seen[end] {
                seen[end] = true;
                queue.push_back((end, rolls + 1));
            }
        }
    }
    -1
}

libfuzzer_sys::fuzz_target!(|board: BaekjoonBoard| solver("my-solver", &board, solve));
