//! Shrinks a runaway without running the program.
//!
//! Each of a program's time-outs is costly, and its queue cannot be counted. A model's runs cost
//! nothing and its queue can, so the model is shrunk, and the program only confirms the result.

use crate::Board;
use crate::fit::{Questions, Record, Reply, fit, varied};
use crate::oracle::Failure;
use crate::shrink::{Shrinker, Size};
use crate::solver::{Growth, RunMode, Solver};

/// Shrinking is a local search, and a runaway has many dead ends, so it starts from this many boards.
const STARTS: usize = 6;

/// The smallest board on which the solver's model runs away, if it has a model.
pub(super) fn smallest_runaway(
    solver: &dyn Solver,
    failure: &Failure,
    record: &mut Record,
) -> Option<Board> {
    let model: &dyn Solver = *fit(&mut Questions::new(solver, failure, record))
        .ok()?
        .first()?;
    let runs_away = |board: &Board| {
        let outcome = model.answer(board, RunMode::Search);
        outcome.is_ok_and(|outcome| Reply::of(&outcome) == Reply::Slow)
    };
    let is_swollen = |board: &Board| model.growth(board).as_ref().is_some_and(Growth::is_swollen);
    let shrink = |board: &Board, fails: &dyn Fn(&Board) -> bool| {
        Shrinker::new(board.clone(), Some(model)).run(usize::MAX, fails)
    };

    let others = varied(failure.board().rules())
        .iter()
        .filter(|board| runs_away(board));
    let starts = [failure.board()].into_iter().chain(others).take(STARTS);
    // Jumps go more easily while the queue need only be long, and it then grows as the rest move.
    let shrunk = starts.flat_map(|board| [shrink(board, &runs_away), shrink(board, &is_swollen)]);
    shrunk
        .filter(runs_away)
        .min_by_key(|board| Size::new(board, Some(model)))
}
