//! Properties of our own code, which the fuzz targets of the same names try to break. They know no
//! fuzzing engine, so an ordinary test runs them too.

use super::finding::first_failure;
use crate::board::{read, write};
use crate::catalogue::{self, Entry};
use crate::shrink::{Shrinker, Size};
use crate::{Board, Rules, reference};

/// The plain search, the fast one and every attempt that is sound under the board's rules.
///
/// # Panics
///
/// If they disagree.
pub fn agree(board: &Board) {
    let plain = reference::best_route(board).map(|route| route.len());
    let fast = reference::fewest_rolls(board);
    assert_eq!(fast, plain, "the fast solver, on\n{board}");
    for entry in catalogue::attempts().filter(|entry| entry.is_sound(board.rules())) {
        assert_eq!(entry.solve(board), plain.into(), "{entry:?}, on\n{board}");
    }
}

/// Reads any bytes, under each rule set and under none.
///
/// # Panics
///
/// If what was read, once written, does not read back the same.
pub fn parse(bytes: &[u8]) {
    for rules in Rules::ALL.iter().copied().map(Some).chain([None]) {
        for cases in read::inputs(bytes, rules).flatten() {
            let written = write::input(&cases);
            let again = Vec::from_iter(read::inputs(written.as_bytes(), None));
            assert_eq!(again, [Ok(cases)], "reading back\n{written}");
        }
    }
}

/// Shrinks the board for one of the solvers that fail on it.
///
/// # Panics
///
/// If the result is invalid or larger, or no longer fails in the same way.
pub fn shrink(board: &Board, choice: usize) {
    // Enough to get through every pass on a small board, and few enough to keep the fuzzer moving.
    const RUNS: usize = 1_500;
    let mut solvers = Vec::from_iter(catalogue::all());
    let first = choice % solvers.len();
    solvers.rotate_left(first);
    let verdict =
        |entry: &Entry, board: &Board| first_failure(entry, board).map(|failure| failure.verdict());
    let failing = |&entry| Some((entry, verdict(entry, board)?));
    let Some((entry, first)) = solvers.iter().find_map(failing) else {
        return;
    };

    let runaway = first.is_out_of_time_or_memory().then_some(entry as _);
    let small = &Shrinker::new(board.clone(), runaway)
        .run(RUNS, |candidate| verdict(entry, candidate) == Some(first));
    let context = format!("{}: {board:?} shrank to {small:?}", entry.name());
    let read_back = Board::parse(&small.to_string(), board.rules());
    assert_eq!(read_back.as_ref(), Ok(small), "{context}");
    let [before, after] = [board, small].map(|board| Size::new(board, runaway));
    assert!(after <= before, "{context}");
    assert_eq!(verdict(entry, small), Some(first), "{context}");
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{any_board, seeded};

    proptest! {
        #![proptest_config(seeded(60))]

        #[test]
        fn each_holds_on_generated_boards(board in any_board(), choice: usize) {
            agree(&board);
            parse(board.to_string().as_bytes());
            shrink(&board, choice);
        }
    }
}
