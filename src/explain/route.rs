//! Moves and routes. In a route that a solver believed in, a move need not be legal.

use crate::board::DIE;
use crate::reference::Step;
use crate::{Board, Jump};

impl Step {
    /// The roll from `from` onto `landed`, and the jump that it forces.
    pub(super) fn legal(board: &Board, from: usize, landed: usize) -> Step {
        let to = board.jump_from(landed).map_or(landed, |jump| jump.end);
        Step { from, landed, to }
    }

    /// The legal moves from a square, low rolls first.
    pub(super) fn all_from(board: &Board, from: usize) -> impl DoubleEndedIterator<Item = Step> {
        let landings = from + 1..=board.last_square().min(from + DIE);
        landings.map(move |landed| Step::legal(board, from, landed))
    }

    /// Whether it is made without a roll.
    pub(crate) fn is_free(self) -> bool {
        self.landed == self.from
    }

    /// The number on the die, if a die could make this move.
    pub(crate) fn face(self) -> Option<usize> {
        let distance = self.landed.checked_sub(self.from)?;
        (1..=DIE).contains(&distance).then_some(distance)
    }

    /// The part of the move that costs no roll, if there is one.
    pub(crate) fn jump(self) -> Option<Jump> {
        (self.landed != self.to).then_some(Jump::new(self.landed, self.to))
    }
}

/// The rolls that these moves cost.
pub(crate) fn cost(route: &[Step]) -> usize {
    route.iter().filter(|step| !step.is_free()).count()
}
