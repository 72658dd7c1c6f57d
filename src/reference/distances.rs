//! How far every square is from each end of the game. Generators and the shrinker steer by it.

use crate::board::{Board, DIE, Jump, MAX_SQUARES};

/// The distance of a square that cannot be reached. Sums of a few of these do not overflow.
pub(crate) const FAR: usize = 10_000;

/// A number for each square, kept on the stack so that making a board allocates nothing.
type Table = [u16; MAX_SQUARES + 1];

pub(crate) struct Distances {
    last: usize,
    leads_to: Table,
    to_land: Table,
    to_stand: Table,
    to_go: Table,
}

impl Distances {
    pub(crate) fn of(board: &Board) -> Distances {
        Distances::new(board.last_square(), board.jumps())
    }

    pub(crate) fn new(last: usize, jumps: &[Jump]) -> Distances {
        let far = [FAR as u16; MAX_SQUARES + 1];
        let mut distances = Distances {
            last,
            leads_to: std::array::from_fn(|square| square as u16),
            to_land: far,
            to_stand: far,
            to_go: far,
        };
        for jump in jumps {
            distances.leads_to[jump.start] = jump.end as u16;
        }
        distances.search_forwards();
        distances.search_backwards(jumps);
        distances
    }

    fn search_forwards(&mut self) {
        let mut queue: Table = [1; _];
        let (mut front, mut back) = (0, 1);
        self.to_stand[1] = 0;
        while front < back {
            let from = usize::from(queue[front]);
            front += 1;
            let rolls = self.to_stand[from] + 1;
            for landed in from + 1..(self.last + 1).min(from + DIE + 1) {
                if self.to_land[landed] > rolls {
                    self.to_land[landed] = rolls;
                    let to = self.leads_to[landed];
                    if self.to_stand[usize::from(to)] > rolls {
                        self.to_stand[usize::from(to)] = rolls;
                        queue[back] = to;
                        back += 1;
                    }
                }
            }
        }
    }

    fn search_backwards(&mut self, jumps: &[Jump]) {
        // For each square, a linked list of the squares that lead to it. 0 ends a list.
        let mut first: Table = std::array::from_fn(|square| square as u16);
        let mut next: Table = [0; _];
        for jump in jumps {
            first[jump.start] = 0;
        }
        for jump in jumps {
            next[jump.start] = std::mem::replace(&mut first[jump.end], jump.start as u16);
        }

        let mut queue: Table = [self.last as u16; _];
        let (mut front, mut back) = (0, 1);
        self.to_go[self.last] = 0;
        while front < back {
            let to = usize::from(queue[front]);
            front += 1;
            let rolls = self.to_go[to] + 1;
            let mut landed = usize::from(first[to]);
            while landed != 0 {
                for from in landed.saturating_sub(DIE).max(1)..landed {
                    if self.to_go[from] > rolls {
                        self.to_go[from] = rolls;
                        queue[back] = from as u16;
                        back += 1;
                    }
                }
                landed = usize::from(next[landed]);
            }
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
}
