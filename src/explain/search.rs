//! A sound search on one board: the count of rolls that it gives each square.

use std::collections::BTreeMap;

use crate::reference::{self, Step};
use crate::solver::Solver;
use crate::{Board, Jump};

pub(crate) struct Search {
    pub(crate) board: Board,
    /// Whether it counts the rolls to the last square, and not those from the first.
    pub(crate) is_backwards: bool,
    /// For each square, its count and the jump by which it got that, if it did.
    pub(crate) counts: BTreeMap<usize, (usize, Option<Jump>)>,
    pub(crate) best_route: Vec<Step>,
}

impl Search {
    /// The counts come from the moves that the solver recorded, and from nothing else.
    pub(crate) fn new(solver: &dyn Solver, board: Board) -> Option<Search> {
        let moves = solver.beliefs(&board)?.steps;
        let is_backwards = moves.first()?.from != 1;
        let origin = if is_backwards { board.last_square() } else { 1 };

        let mut counts = BTreeMap::from([(origin, (0, None))]);
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for step in &moves {
                let (known, new) = match is_backwards {
                    true => (step.to, step.from),
                    false => (step.from, step.to),
                };
                let Some(&(before, _)) = counts.get(&known) else {
                    continue;
                };
                let count = before + usize::from(!step.is_free());
                if counts.get(&new).is_none_or(|&(old, _)| count < old) {
                    counts.insert(new, (count, step.jump()));
                    has_changed = true;
                }
            }
        }
        Some(Search {
            best_route: reference::best_route(&board)?,
            board,
            is_backwards,
            counts,
        })
    }
}
