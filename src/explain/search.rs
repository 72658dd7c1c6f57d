//! A sound search on one board: the count of rolls that it gives each square.

use std::collections::BTreeMap;

use crate::reference::{self, Step};
use crate::solver::Solver;
use crate::{Board, Jump};

#[derive(Clone, Debug)]
pub(crate) struct Search {
    pub(crate) board: Board,
    /// Whether it counts the rolls to the last square, and not those from the first.
    pub(crate) is_backwards: bool,
    /// Entry `r` has the squares whose count ends up as `r`.
    pub(crate) layers: Vec<Vec<Counted>>,
    pub(crate) best_route: Vec<Step>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Counted {
    pub(crate) square: usize,
    /// The jump by which the square got its count, if it did.
    pub(crate) jump: Option<Jump>,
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

        let mut layers = Vec::new();
        for (square, (count, jump)) in counts {
            layers.resize(layers.len().max(count + 1), Vec::new());
            layers[count].push(Counted { square, jump });
        }
        Some(Search {
            best_route: reference::best_route(&board)?,
            board,
            is_backwards,
            layers,
        })
    }

    pub(crate) fn count_of(&self, square: usize) -> Option<usize> {
        let mut layers = self.layers.iter();
        layers.position(|layer| layer.iter().any(|counted| counted.square == square))
    }
}
