//! The plain breadth-first search. It is the definition of the right answer.

use std::collections::VecDeque;

use crate::board::{Board, DIE};

/// One roll of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Step {
    /// The square that the player rolls from.
    pub from: usize,
    /// The square that the roll lands on.
    pub landed: usize,
    /// Where the move ends: `landed`, or the end of the jump that starts there.
    pub to: usize,
}

impl Step {
    /// The number on the die.
    pub fn roll(&self) -> usize {
        self.landed - self.from
    }
}

/// A route to the last square with the fewest rolls, or `None` if there is no way up.
pub fn best_route(board: &Board) -> Option<Vec<Step>> {
    let last = board.last_square();
    let mut leads_to: Vec<usize> = (0..last + 1).collect();
    for jump in board.jumps() {
        leads_to[jump.start] = jump.end;
    }

    // For each square, the step on which the search first came to rest there.
    let mut arrivals = vec![None; last + 1];
    let mut queue = VecDeque::with_capacity(last);
    queue.push_back(1);
    while arrivals[last].is_none() {
        let from = queue.pop_front()?;
        // High rolls first, so that of equal routes we show the one a person would take.
        for landed in (from + 1..last.min(from + DIE) + 1).rev() {
            let to = leads_to[landed];
            if arrivals[to].is_none() && to != 1 {
                arrivals[to] = Some(Step { from, landed, to });
                queue.push_back(to);
            }
        }
    }

    let backwards = std::iter::successors(arrivals[last], |step| arrivals[step.from]);
    let mut route: Vec<Step> = backwards.collect();
    route.reverse();
    Some(route)
}
