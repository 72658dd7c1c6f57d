//! What `benches/` and `fuzz/` drive. It exists only with the `internals` feature, and any of it
//! may change in any release.

#[cfg(all(unix, feature = "cli"))]
pub use crate::check::{Program, Settings, Target};
pub use crate::exhaust::Class;
pub use crate::generate::{Generator, Novel, Sequence};
pub use crate::hunt::Plan;
pub use crate::library::properties;
pub use crate::shrink::Size;
#[cfg(feature = "cli")]
pub use crate::suite::Suite;

use crate::diagnose::fit::Reply;
use crate::hunt::{Hunted, Minimized, Pair, Progress};
use crate::oracle::Failure;
use crate::solver::{NotRun, RunMode, Solver, answer};

/// Tries the plan's boards until one fails.
pub fn search(
    solver: &dyn Solver,
    plan: &Plan,
    passed: Progress,
) -> Result<Hunted<Failure>, NotRun> {
    Pair::with_the_reference(solver).search(plan, passed)
}

/// Shrinks a failure.
pub fn minimize(solver: &dyn Solver, failure: Failure) -> Result<Minimized, NotRun> {
    Pair::with_the_reference(solver).minimize(failure)
}

/// The boards in a judge's statement.
pub fn samples(rules: crate::Rules) -> Vec<crate::Board> {
    crate::board::samples::samples(rules).into()
}

/// Whether a built-in solver fails on the board, as a search would see it.
pub fn fails(entry: &crate::catalogue::Entry, board: &crate::Board) -> bool {
    crate::library::first_failure(entry, board).is_some()
}

/// The first of the boards on which a solver does not do as its model does. Boards on which the model
/// runs away, or nearly, are left out, since each would cost a time-out.
pub fn contradiction<'a>(
    solver: &dyn Solver,
    model: &crate::catalogue::Entry,
    boards: &'a [crate::Board],
) -> Option<&'a crate::Board> {
    let differs = crate::threads::map(crate::threads::all_cores(), boards, |board| {
        if model
            .growth(board)
            .is_some_and(|growth| growth.is_very_long())
        {
            return false;
        }
        let predicted = Reply::of(&model.solve(board));
        let reply = |mode| answer(solver, board, mode).map(|outcome| Reply::of(&outcome));
        let mut modes = [RunMode::Search, RunMode::Confirm].into_iter();
        predicted != Reply::Slow && modes.all(|mode| reply(mode) != Ok(predicted))
    });
    boards
        .iter()
        .zip(differs)
        .find_map(|(board, differs)| differs.then_some(board))
}
