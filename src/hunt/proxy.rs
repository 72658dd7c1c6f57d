//! Shrinks a program's runaway without running the program.
//!
//! Each of its time-outs is costly, and its queue cannot be counted. A built-in solver whose queue
//! grows on the same board may well have the same fault, and serves as a proxy.

use crate::shrink::{Shrinker, Size};
use crate::solver::{Growth, Solver};
use crate::{Board, catalogue};

/// What the board shrinks to for each such solver, smallest first.
pub(crate) fn smaller_boards(board: &Board) -> Vec<Board> {
    let mut boards: Vec<Board> = catalogue::all()
        .filter_map(|entry| shrunk_for(entry, board))
        .collect();
    boards.sort_by_cached_key(|board| Size::new(board, None));
    boards.dedup();
    boards
}

/// The smallest board on which the solver's queue is as long as on this one, or runs away.
fn shrunk_for(solver: &dyn Solver, board: &Board) -> Option<Board> {
    let peak = solver.growth(board).filter(Growth::is_swollen)?.peak;
    let is_as_bad =
        |growth: Growth| growth.runs_away() || (growth.is_swollen() && growth.peak >= peak);
    let shrinker = Shrinker::new(board.clone(), Some(solver));
    Some(shrinker.run(usize::MAX, |candidate| {
        solver.growth(candidate).is_some_and(is_as_bad)
    }))
}
