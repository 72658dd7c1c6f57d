//! The game that a solver takes the rules for: where it starts, its moves, and where it ends.

use smallvec::SmallVec;

use super::choices::{Chains, Choices, Cost, Faces, Goal, Jumps, Skipped, StopsAt, Taken};
use super::reading::{self, JumpTable};
use crate::Board;
use crate::board::DIE;
use crate::solver::Trace;

pub(super) struct Game<'a> {
    pub(super) board: &'a Board,
    pub(super) choices: &'a Choices,
    pub(super) first: usize,
    /// Where a move that wins ends. It is one past the last square if standing there is not enough.
    pub(super) goal: usize,
    /// The highest square that a roll may land on.
    pub(super) last: usize,
    table: JumpTable,
}

/// One way to go on from a square, and what the search needs to know about it.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) landed: usize,
    pub(super) to: usize,
    pub(super) cost: u16,
    /// What is made of the jump in it, if it has one.
    pub(super) taken: Option<Taken>,
    /// Whether the rolls after it go untried, if it is queued.
    pub(super) stops: bool,
}

pub(super) type Edges = SmallVec<[Edge; 12]>;

/// The end of a move that goes round a loop of jumps for ever.
pub(super) const ENDLESS: usize = usize::MAX;

/// How a search ends, before the solver says anything about it.
pub(super) enum SearchEnd {
    /// It counted this many rolls to the goal.
    Arrived(i64),
    /// It ran out of squares, with its count at this.
    NoWayUp(i64),
    /// It would fill the memory, or never stop.
    Runaway,
    /// A roll from this square went past the end of its table.
    PastTheTable(usize),
}

impl From<Option<i64>> for SearchEnd {
    fn from(rolls: Option<i64>) -> SearchEnd {
        rolls.map_or(SearchEnd::NoWayUp(0), SearchEnd::Arrived)
    }
}

impl<'a> Game<'a> {
    pub(super) fn new(board: &'a Board, choices: &'a Choices) -> Game<'a> {
        let last = board.last_square() - usize::from(choices.goal == Goal::OneShort);
        let is_unnoticed = match choices.goal {
            Goal::LandingOnly => true,
            Goal::SmallOnly => last > 127,
            _ => false,
        };
        Game {
            board,
            choices,
            first: 1usize.saturating_add_signed(choices.start.into()),
            goal: last + usize::from(is_unnoticed),
            last,
            table: reading::read(board, choices),
        }
    }

    /// The length of a table with a place for every square that a move can end on.
    pub(super) fn size(&self) -> usize {
        self.last + 2
    }

    /// The end of the jump that starts on this square, and what is made of it.
    pub(super) fn jump(&self, square: usize) -> Option<(usize, Jumps)> {
        let jump = (*self.table.get(square)?)?;
        let notices_any =
            self.choices.self_loops_are_snakes || self.choices.chains == Chains::ForEver;
        (jump.0 != square || notices_any).then_some(jump)
    }

    /// The moves from a square, in the order in which the solver tries them.
    pub(super) fn edges(&self, from: usize) -> Edges {
        let mut edges = Edges::new();
        let underfoot = self.jump(from).and_then(|(end, jumps)| match jumps.cost {
            Cost::OwnMove(cost) => Some((self.on_the_board(end), cost, jumps.taken)),
            _ => None,
        });
        if underfoot.is_none_or(|(.., taken)| taken == Taken::Optional) {
            self.add_rolls(from, &mut edges);
        }
        if let Some((Some(to), cost, _)) = underfoot {
            edges.push(Edge::new(to, to, cost));
        }
        edges
    }

    fn add_rolls(&self, from: usize, edges: &mut Edges) {
        let (low, high) = match self.choices.faces {
            Faces::Right => (from + 1, from + DIE),
            Faces::NoSix => (from + 1, from + DIE - 1),
            Faces::NoOne => (from + 2, from + DIE),
            Faces::UpToSeven => (from + 1, from + DIE + 1),
            Faces::UpToTheSide => (from + 1, from + self.board.side()),
            Faces::BackwardsToo => (from.saturating_sub(DIE).max(1), from + DIE),
        };
        let is_ladder = |square| self.jump(square).is_some_and(|(end, _)| end > square);
        let only_ladders =
            self.choices.skipped == Skipped::AllButLadders && (low..=high).any(is_ladder);
        let high_first = self.choices.high_rolls_first();

        for nth in 0..high + 1 - low {
            let rolled = if high_first { high - nth } else { low + nth };
            let Some(landed) = self.on_the_board(rolled).filter(|_| rolled != from) else {
                continue;
            };
            let is_plain = self.jump(landed).is_none();
            let is_skipped = match self.choices.skipped {
                Skipped::None => false,
                Skipped::PlainOnes => is_plain && rolled == from + 1 && landed != self.last,
                Skipped::PlainUnlessSix => is_plain && rolled != high && landed != self.last,
                Skipped::AllButLadders => only_ladders && !is_ladder(landed),
            };
            if is_skipped {
                continue;
            }
            let earlier = edges.len();
            match rolled > self.last {
                true => edges.push(Edge::new(landed, self.goal, 1)),
                false => self.add_landing(from, landed, edges),
            }
            let stops = match self.choices.stops_at {
                StopsAt::Nothing | StopsAt::SeenSquare => false,
                StopsAt::PlainSquare => is_plain,
                StopsAt::Ladder => is_ladder(landed),
                StopsAt::Snake => !is_plain && !is_ladder(landed),
                StopsAt::Jump => !is_plain,
            };
            if stops && !self.choices.stops_only_if_new {
                break;
            }
            edges[earlier..]
                .iter_mut()
                .for_each(|edge| edge.stops = stops);
        }
    }

    fn add_landing(&self, from: usize, landed: usize, edges: &mut Edges) {
        let stay = Edge::new(landed, landed, 1);
        if landed == self.last
            && matches!(self.choices.goal, Goal::LandingOrEnd | Goal::LandingOnly)
        {
            return edges.push(Edge::new(landed, self.goal, 1));
        }
        let Some((end, jumps)) = self.jump(landed) else {
            return edges.push(stay);
        };
        let is_short_snake = (from..landed).contains(&end) && self.choices.takes_short_snakes;
        let cost = match jumps.cost {
            _ if jumps.taken == Taken::Wall && !is_short_snake => return,
            Cost::OwnMove(_) => return edges.push(stay),
            Cost::WithTheRoll => 1,
            Cost::Miscounted(cost) => cost,
        };
        let to = match self.end_of_the_chain(landed, end) {
            Some(end) => self.on_the_board(end),
            None => Some(ENDLESS),
        };
        let taken = Some(jumps.taken);
        let edge = to.map(|to| Edge::new(landed, to, cost));
        edges.extend(edge.map(|edge| Edge { taken, ..edge }));
        if jumps.taken == Taken::Optional {
            edges.push(stay);
        }
    }

    /// Where a move ends that has jumped from `start` to `end`, if it ever does.
    fn end_of_the_chain(&self, start: usize, mut end: usize) -> Option<usize> {
        let next = |square| Some(self.jump(square).filter(|(_, jumps)| jumps.chained)?.0);
        if self.choices.chains == Chains::OneMore {
            return Some(next(end).unwrap_or(end));
        }
        let mut passed = vec![start];
        while let Some(further) = next(end) {
            if passed.contains(&end) {
                return (self.choices.chains == Chains::UntilRepeated).then_some(end);
            }
            passed.push(std::mem::replace(&mut end, further));
        }
        Some(end)
    }

    fn on_the_board(&self, square: usize) -> Option<usize> {
        (square <= self.last || self.choices.may_overshoot).then(|| square.min(self.last))
    }

    /// Records that the solver put this move to use.
    pub(super) fn record(&self, trace: &mut Trace, from: usize, edge: Edge) {
        let to = edge.to.min(self.last);
        match edge.cost {
            0 => trace.free(from, to),
            _ => trace.roll(from, edge.landed, to),
        }
    }
}

impl Edge {
    fn new(landed: usize, to: usize, cost: u16) -> Edge {
        Edge {
            landed,
            to,
            cost,
            taken: None,
            stops: false,
        }
    }
}
