//! The orders in which a solver can look for a route through its game.

mod depth_first;
mod greedy;
mod passes;
mod queue;

use super::choices::Order;
use super::game::{Game, SearchEnd};
use crate::solver::Trace;

pub(super) fn search(game: &Game, trace: &mut Trace) -> SearchEnd {
    match game.choices.order {
        _ if game.choices.has_a_queue() => queue::search(game, trace),
        Order::Recursion => depth_first::marking(game, trace),
        Order::Memo => depth_first::remembering(game, trace),
        Order::Greedy => greedy::walk(game, trace),
        Order::Passes(passes) => passes::sweep(game, passes, trace),
        // Only a search that sweeps the board meets squares that it has not reached.
        _ => passes::sweep(game, usize::MAX, trace),
    }
}
