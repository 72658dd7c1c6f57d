//! [`Routes`] as tables, for callers that ask about one square at a time.

use super::routes::{FAR, Rolls, Routes};
use super::squares::WORDS;
use crate::board::{Board, Jump, MAX_SQUARES};

/// A number for each square.
type Table = [u16; MAX_SQUARES + 1];

pub(crate) struct Distances {
    leads_to: Table,
    to_land: Table,
    to_stand: Table,
    to_go: Table,
}

impl Distances {
    pub(crate) fn of(board: &Board) -> Distances {
        let mut routes = Routes::unmeasured();
        routes.measure(board.last_square(), board.jumps());
        let table = |rolls: &Rolls<WORDS>| {
            let mut table = [FAR as u16; _];
            rolls.for_each(|square, rolls| table[square] = rolls as u16);
            table
        };
        let mut leads_to = std::array::from_fn(|square| square as u16);
        for jump in board.jumps() {
            leads_to[jump.start] = jump.end as u16;
        }
        Distances {
            leads_to,
            to_land: table(&routes.to_land),
            to_stand: table(&routes.to_stand),
            to_go: table(&routes.to_go),
        }
    }

    /// The right answer, or [`FAR`].
    pub(crate) fn best(&self) -> usize {
        self.to_go(1)
    }

    /// Where a roll onto this square ends.
    pub(crate) fn leads_to(&self, square: usize) -> usize {
        self.leads_to[square].into()
    }

    /// The fewest rolls, from square 1, of which the last lands here.
    pub(crate) fn to_land(&self, square: usize) -> usize {
        self.to_land[square].into()
    }

    /// The fewest rolls that leave the player standing here.
    pub(crate) fn to_stand(&self, square: usize) -> usize {
        self.to_stand[square].into()
    }

    /// The fewest rolls left for a player who stands here.
    pub(crate) fn to_go(&self, square: usize) -> usize {
        self.to_go[square].into()
    }

    /// The rolls of the best route that would land on `start` and go on from `end`.
    pub(crate) fn via(&self, start: usize, end: usize) -> usize {
        self.to_land(start) + self.to_go(end)
    }

    /// Whether some best route lands here.
    pub(crate) fn is_on_a_best_route(&self, square: usize) -> bool {
        self.best() < FAR && self.via(square, self.leads_to(square)) == self.best()
    }

    /// Whether a best route takes the jump, and would be longer if it stayed on the start.
    pub(crate) fn helps(&self, jump: Jump) -> bool {
        self.is_on_a_best_route(jump.start) && self.via(jump.start, jump.start) > self.best()
    }

    /// Whether staying on the jump's start would beat the best route.
    pub(crate) fn hinders(&self, jump: Jump) -> bool {
        self.via(jump.start, jump.start) < self.best()
    }
}
