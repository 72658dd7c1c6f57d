//! What `benches/` and `fuzz/` drive. It exists only with the `internals` feature, and any of it
//! may change in any release.

#[cfg(all(unix, feature = "cli"))]
pub use crate::check::{Program, Settings, Target};
pub use crate::exhaust::Class;
pub use crate::generate::{boards, novel_boards};
pub use crate::hunt::{Pair, Plan};
pub use crate::library::properties;
pub use crate::shrink::Size;
#[cfg(feature = "cli")]
pub use crate::suite::Suite;

use crate::catalogue::Entry;
use crate::diagnose::fit::Reply;
use crate::solver::{RunMode, Solver, answer};
use crate::{Board, Rules, threads};

/// The boards in a judge's statement.
pub fn samples(rules: Rules) -> [Board; 2] {
    crate::board::samples::samples(rules)
}

/// What `work` makes of each item, in the items' order.
pub fn on_all_cores<T: Sync, U: Send>(items: &[T], work: impl Fn(&T) -> U + Sync) -> Vec<U> {
    threads::map(threads::all_cores(), items, work)
}

/// Whether a solver does not do as its model does. A board on which the model runs away, or nearly,
/// is not tried, since it would cost a time-out.
pub fn contradicts(solver: &dyn Solver, model: &Entry, board: &Board) -> bool {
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
}
