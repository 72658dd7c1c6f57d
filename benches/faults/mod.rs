//! Solvers that each have one rare fault. They are not in the catalogue: they measure whether the
//! generators and the suites deal with faults that they do not know.
//!
//! A model wrote them without sight of the generators. Each had to be a plausible mistake that
//! fewer than 1 in 1,000 uniform boards show.

mod common;
mod held_out;

pub use held_out::FAULTS;
use ladderdiff::{Board, Rules};

pub struct RareFault {
    pub name: &'static str,
    pub rules: Rules,
    pub solve: fn(&Board) -> i64,
}

impl RareFault {
    pub fn fails(&self, board: &Board) -> bool {
        (self.solve)(board) != common::shortest(board)
    }
}
