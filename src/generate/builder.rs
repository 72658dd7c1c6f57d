//! A board under construction. It refuses any jump that the rules forbid, so whatever a generator
//! asks of it, the result is valid.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::choices::Choices;
use crate::board::{Board, DIE, Jump, MAX_SQUARES, Rules};
use crate::reference::{Distances, FAR};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Ladder,
    Snake,
}

/// How one board chooses its squares. A rare fault needs several coincidences at once, and those
/// come together far more often when each board has a bias of its own (swarm testing).
#[derive(Clone, Copy)]
struct Bias {
    /// The chance in 100 that a square is the lowest that would do.
    lowest: usize,
    /// The same for the highest.
    highest: usize,
    /// The same for one beside another jump's start or end.
    neighbour: usize,
    /// The same for the end nearest to its start.
    short: usize,
    /// The same for the end furthest from its start.
    long: usize,
    /// The most squares that any ladder gains.
    longest_ladder: usize,
}

pub(super) struct Builder<'a, 'bytes> {
    pub(super) choose: Choices<'a, 'bytes>,
    pub(super) rules: Rules,
    pub(super) side: usize,
    pub(super) last: usize,
    jumps: Vec<Jump>,
    ladders: usize,
    is_start: [bool; MAX_SQUARES + 1],
    is_end: [bool; MAX_SQUARES + 1],
    /// The most jumps that this board may have.
    most: usize,
    bias: Bias,
}

impl<'a, 'bytes> Builder<'a, 'bytes> {
    /// An empty board that keeps its jumps in `memory`.
    pub(super) fn new(
        mut choose: Choices<'a, 'bytes>,
        rules: Rules,
        side: usize,
        most: usize,
        mut memory: Vec<Jump>,
    ) -> Self {
        memory.clear();
        let bias = Bias {
            lowest: choose.one_of(&[0, 0, 10, 35]),
            highest: choose.one_of(&[0, 0, 10, 35]),
            neighbour: choose.one_of(&[0, 0, 20, 70]),
            short: choose.one_of(&[0, 0, 0, 20, 80]),
            long: choose.one_of(&[0, 0, 0, 50, 100]),
            longest_ladder: if choose.percent(25) {
                choose.one_of(&[1, 2, 3, 3, 4, 5, 6, 9, 20, 25, 30, 30, 35, 40])
            } else {
                MAX_SQUARES
            },
        };
        Builder {
            choose,
            rules,
            side,
            last: side * side,
            jumps: memory,
            ladders: 0,
            is_start: [false; _],
            is_end: [false; _],
            most,
            bias,
        }
    }

    pub(super) fn distances(&self) -> Distances {
        Distances::new(self.last, &self.jumps)
    }

    pub(super) fn longest_ladder(&self) -> usize {
        self.bias.longest_ladder
    }

    /// Whether no ladder may gain much more than a roll.
    pub(super) fn has_short_ladders(&self) -> bool {
        self.bias.longest_ladder <= 2 * DIE
    }

    pub(super) fn count(&self, kind: Kind) -> usize {
        match kind {
            Kind::Ladder => self.ladders,
            Kind::Snake => self.jumps.len() - self.ladders,
        }
    }

    /// How many more jumps of this kind fit, leaving room for the other kind if the rules demand one.
    pub(super) fn room_for(&self, kind: Kind) -> usize {
        let allowed = self.rules.jumps_of_a_kind();
        let required = allowed
            .start()
            .saturating_sub(self.jumps.len() - self.count(kind));
        let in_all = self.most.saturating_sub(self.jumps.len() + required);
        in_all.min(allowed.end() - self.count(kind))
    }

    fn is_free(&self, square: usize) -> bool {
        !self.is_start[square] && !self.is_end[square]
    }

    pub(super) fn can_start(&self, square: usize) -> bool {
        (2..self.last).contains(&square)
            && !self.is_start[square]
            && (self.rules.judge().shares_squares || !self.is_end[square])
    }

    fn can_end(&self, square: usize) -> bool {
        self.rules.ends(self.last).contains(&square)
            && (self.rules.judge().shares_squares || self.is_free(square))
    }

    /// Adds the jump if the rules allow it, and says whether they did.
    pub(super) fn add(&mut self, start: usize, end: usize) -> bool {
        let kind = if end > start {
            Kind::Ladder
        } else {
            Kind::Snake
        };
        let fits = self.can_start(start)
            && self.can_end(end)
            && (start != end || self.rules.judge().shares_squares)
            && end <= start + self.bias.longest_ladder
            && self.room_for(kind) > 0;
        if fits {
            self.jumps.push(Jump::new(start, end));
            self.ladders += usize::from(kind == Kind::Ladder);
            (self.is_start[start], self.is_end[end]) = (true, true);
        }
        fits
    }

    /// Takes out the jump at `index`.
    fn remove(&mut self, index: usize) {
        let jump = self.jumps.remove(index);
        self.ladders -= usize::from(jump.is_ladder());
        self.is_start[jump.start] = false;
        self.is_end[jump.end] = self.jumps.iter().any(|other| other.end == jump.end);
    }

    /// Takes out the jump that starts here, if there is one.
    pub(super) fn remove_from(&mut self, start: usize) {
        if let Some(index) = self.jumps.iter().position(|jump| jump.start == start) {
            self.remove(index);
        }
    }

    /// Takes out the newest snakes until the last square can be reached.
    pub(super) fn reopen(&mut self) {
        while self.count(Kind::Snake) >= DIE && self.distances().best() == FAR {
            let newest = self.jumps.iter().rposition(|jump| !jump.is_ladder());
            self.remove(newest.expect("there are snakes"));
        }
    }

    /// A square of the range that `suits`, chosen with this board's bias.
    pub(super) fn pick(
        &mut self,
        range: RangeInclusive<usize>,
        suits: impl Fn(&Self, usize) -> bool,
    ) -> Option<usize> {
        let (low, high) = (1.max(*range.start()), self.last.min(*range.end()));
        let Bias {
            lowest,
            highest,
            neighbour,
            ..
        } = self.bias;
        let draw = 99 - self.choose.below(100);
        if draw < lowest {
            return (low..=high).find(|&square| suits(self, square));
        }
        if draw < lowest + highest {
            return (low..=high).rfind(|&square| suits(self, square));
        }
        if !self.jumps.is_empty() && self.choose.percent(neighbour) {
            let jump = self.choose.one_of(&self.jumps);
            let anchor = self.choose.one_of(&[jump.start, jump.end]);
            let gap = match self.rules.judge().shares_squares && self.choose.percent(35) {
                true => 0,
                false => self.choose.one_of(&[-3, -2, -1, -1, 0, 1, 1, 2, 6]),
            };
            let square = anchor.saturating_add_signed(gap);
            if (low..=high).contains(&square) && suits(self, square) {
                return Some(square);
            }
        }
        // One guess is usually enough. Scanning on from a bad one would favour the edges of gaps.
        let guess = self.choose.within(low..=high);
        if guess <= high && suits(self, guess) {
            return Some(guess);
        }
        let mut suitable = [0; MAX_SQUARES];
        let mut count = 0;
        for square in (low..high + 1).filter(|&square| suits(self, square)) {
            suitable[count] = square as u16;
            count += 1;
        }
        (count > 0).then(|| self.choose.one_of(&suitable[..count]).into())
    }

    /// Adds a jump from `start` to an end that `suits`, and returns that end.
    pub(super) fn add_from(
        &mut self,
        start: usize,
        kind: Kind,
        suits: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        if !self.can_start(start) || self.room_for(kind) == 0 {
            return None;
        }
        let mut ends = match kind {
            Kind::Ladder => start + 1..=self.last.min(start + self.bias.longest_ladder),
            Kind::Snake if self.rules.judge().shares_squares && self.choose.percent(30) => {
                1..=start
            }
            Kind::Snake => 1..=start - 1,
        };
        let suits = |builder: &Self, end| builder.can_end(end) && suits(end);
        let (is_short, is_long) = (
            self.choose.percent(self.bias.short),
            self.choose.percent(self.bias.long),
        );
        let end = match (is_short || is_long, is_short == (kind == Kind::Ladder)) {
            (true, true) => ends.find(|&end| suits(self, end)),
            (true, false) => ends.rfind(|&end| suits(self, end)),
            (false, _) => self.pick(ends, suits),
        }?;
        self.add(start, end).then_some(end)
    }

    /// Adds a jump that starts somewhere in `starts` and ends somewhere in `ends`, if it can.
    pub(super) fn add_between(
        &mut self,
        kind: Kind,
        starts: RangeInclusive<usize>,
        ends: RangeInclusive<usize>,
    ) {
        if let Some(start) = self.pick(starts, Self::can_start) {
            self.add_from(start, kind, |end| ends.contains(&end));
        }
    }

    pub(super) fn any_kind(&mut self, snakes_in_100: usize) -> Kind {
        if self.choose.percent(snakes_in_100) {
            Kind::Snake
        } else {
            Kind::Ladder
        }
    }

    /// Supplies what the rules still demand, and puts the jumps in some order.
    pub(super) fn finish(mut self) -> Board {
        for kind in [Kind::Ladder, Kind::Snake] {
            if self.count(kind) < *self.rules.jumps_of_a_kind().start() {
                self.add_required(kind);
            }
        }
        if !self.rules.judge().allows_no_way_up {
            self.reopen();
        }
        // The jumps that matter were made first, so these put them first, last and anywhere.
        match self.choose.below(8) {
            0 => {}
            1..=3 => self.jumps.reverse(),
            4 => self.jumps.sort_unstable(),
            5 => self.jumps.sort_unstable_by_key(|&jump| Reverse(jump)),
            _ => self.choose.shuffle(&mut self.jumps),
        }
        Board::unchecked(self.rules, self.side, self.jumps)
    }

    /// Adds a jump that leaves the answer alone if it can, and otherwise any.
    fn add_required(&mut self, kind: Kind) {
        let map = self.distances();
        if self.add_neutral(kind, 1, false, &map) {
            return;
        }
        // Fifteen jumps of the other kind leave most squares free.
        let free = |builder: &Self, square| builder.is_free(square) && builder.is_free(square + 1);
        let low = self
            .pick(2..=self.last - 2, free)
            .expect("two free squares in a row");
        match kind {
            Kind::Ladder => self.add(low, low + 1),
            Kind::Snake => self.add(low + 1, low),
        };
    }

    /// Tries to add a jump that no best route would touch, on squares from `lowest` up. With
    /// `is_quickest_way` it tries to be the quickest way to its own end, so that a search follows it.
    pub(super) fn add_neutral(
        &mut self,
        kind: Kind,
        lowest: usize,
        is_quickest_way: bool,
        map: &Distances,
    ) -> bool {
        let aside =
            |builder: &Self, square| builder.can_start(square) && !map.is_on_a_best_route(square);
        (0..5).any(|tries| {
            self.pick(lowest..=self.last, aside).is_some_and(|start| {
                let useless = |end| end >= lowest && map.via(start, end) > map.best().min(FAR - 1);
                let is_quickest =
                    |end| !is_quickest_way || tries >= 3 || map.to_land(start) < map.to_stand(end);
                self.add_from(start, kind, |end| useless(end) && is_quickest(end))
                    .is_some()
            })
        })
    }
}
