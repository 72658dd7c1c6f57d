//! One rare fault, and the table in which each file lists its own.

use ladderdiff::{Board, Rules, reference};

pub struct RareFault {
    pub name: &'static str,
    pub rules: Rules,
    pub solve: fn(&Board) -> i64,
    /// The side and the jumps of a board that it fails. No search is told of them.
    pub example: (usize, &'static [(usize, usize)]),
}

impl RareFault {
    /// `None` if it panics.
    pub fn answer(&self, board: &Board) -> Option<i64> {
        std::panic::catch_unwind(|| (self.solve)(board)).ok()
    }

    pub fn fails(&self, board: &Board) -> bool {
        let right = reference::fewest_rolls(board).map_or(-1, |rolls| rolls as i64);
        self.answer(board) != Some(right)
    }

    /// Whether the fault is real, so that a search which misses it is to blame.
    pub fn fails_its_example(&self) -> bool {
        let (side, jumps) = self.example;
        Board::with_side(self.rules, side, jumps.iter().copied()).is_ok_and(|it| self.fails(&it))
    }
}

/// A row is the solver's function, its rules, and the side and jumps of a board that it fails.
macro_rules! faults {
    ($($solve:ident: $rules:ident, $side:literal, $jumps:expr;)*) => {
        &[$(RareFault {
            name: stringify!($solve),
            rules: ladderdiff::Rules::$rules,
            solve: $solve,
            example: ($side, &$jumps),
        }),*]
    };
}
pub(super) use faults;
