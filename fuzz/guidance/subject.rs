//! The solver whose failures are counted, named by `SOLVER` in the environment.

use std::sync::LazyLock;

use ladderdiff::catalogue::{self, Entry};
use ladderdiff::fuzz::{BaekjoonBoard, HackerRankBoard, LeetCodeBoard};
use ladderdiff::{Board, Rules, internals};
use libfuzzer_sys::arbitrary::{Arbitrary, Unstructured};

pub static SOLVER: LazyLock<&Entry> = LazyLock::new(|| {
    let name = std::env::var("SOLVER").expect("fuzz/guidance/measure runs this");
    catalogue::find(&name).expect("a name from `ladderdiff list`")
});

/// The board that the solver's own target would make of the bytes.
pub fn generated(bytes: &[u8]) -> Board {
    let bytes = &mut Unstructured::new(bytes);
    let board = match SOLVER.own_rules() {
        Rules::Baekjoon => BaekjoonBoard::arbitrary(bytes).map(Board::from),
        Rules::HackerRank => HackerRankBoard::arbitrary(bytes).map(Board::from),
        Rules::LeetCode => LeetCodeBoard::arbitrary(bytes).map(Board::from),
        rules => panic!("no input type for {rules}"),
    };
    board.expect("any bytes make a board")
}

/// Stops the fuzzer at a failure. Nothing is shrunk, since only the count of runs is wanted.
pub fn test(board: &Board) {
    assert!(!internals::fails(&SOLVER, board), "found");
}
