//! The walk that always makes the move that ends furthest up, and never goes back on one.

use crate::faults::game::{ENDLESS, Game, SearchEnd};
use crate::solver::Trace;

pub(super) fn walk(game: &Game, trace: &mut Trace) -> SearchEnd {
    let (mut square, mut rolls) = (game.first, 0);
    // A walk with more moves than squares has been round a loop, and will go round it again.
    for _ in 0..game.size() {
        if square == game.goal {
            return SearchEnd::Arrived(rolls);
        }
        match game.edges(square).into_iter().max_by_key(|edge| edge.to) {
            None => return SearchEnd::NoWayUp(rolls),
            Some(edge) if edge.to == ENDLESS => break,
            Some(edge) => {
                game.record(trace, square, edge);
                (square, rolls) = (edge.to, rolls + i64::from(edge.cost));
            }
        }
    }
    SearchEnd::Runaway
}
