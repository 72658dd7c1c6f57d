//! The one order that says which of two boards is smaller.

use crate::board::{Board, Jump};
use crate::reference::fewest_rolls;
use crate::solver::Solver;

/// Compared field by field.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    squares: usize,
    jumps: usize,
    /// The rolls in the right answer, where no way up counts as the most. For a runaway, a longer
    /// queue counts as smaller instead, so that the smallest board fails on any machine.
    rolls_or_queue: u64,
    squares_used: Vec<Jump>,
}

impl Size {
    /// `runaway` is the solver under test, if its failure is that it runs away.
    pub fn new(board: &Board, runaway: Option<&dyn Solver>) -> Size {
        let rolls_or_queue = match runaway.and_then(|solver| solver.growth(board)) {
            Some(growth) if growth.endless => 0,
            Some(growth) => u64::MAX - growth.peak,
            None => fewest_rolls(board).map_or(u64::MAX, |rolls| rolls as u64),
        };
        Size {
            squares: board.last_square(),
            jumps: board.jumps().len(),
            rolls_or_queue,
            squares_used: board.jumps().to_vec(),
        }
    }
}
