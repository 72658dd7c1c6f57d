//! A board under construction. It refuses any jump that the rules forbid, so whatever a generator
//! asks of it, the result is valid.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::decisions::Decisions;
use crate::board::{Board, DIE, Jump, MAX_SQUARES, Rules};
use crate::reference::{FAR, Routes, Squares};
use JumpKind::{Ladder, Snake};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum JumpKind {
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
}

pub(super) struct Builder<'a, 'bytes, const W: usize> {
    pub(super) choose: Decisions<'a, 'bytes>,
    pub(super) rules: Rules,
    pub(super) side: usize,
    pub(super) last: usize,
    jumps: Vec<Jump>,
    ladders: usize,
    /// The squares on which the rules allow another jump to start, and to end.
    pub(super) free_starts: Squares<W>,
    pub(super) free_ends: Squares<W>,
    /// The most squares that any ladder gains.
    pub(super) longest_ladder: usize,
    /// As they were at the last call of [`measure`](Self::measure).
    pub(super) routes: &'a mut Routes<W>,
    is_measured: bool,
    /// The most jumps that this board may have.
    most: usize,
    bias: Bias,
}

impl<'a, 'bytes, const W: usize> Builder<'a, 'bytes, W> {
    /// An empty board that keeps its jumps in `memory`.
    pub(super) fn new(
        mut choose: Decisions<'a, 'bytes>,
        rules: Rules,
        side: usize,
        most: usize,
        mut memory: Vec<Jump>,
        routes: &'a mut Routes<W>,
    ) -> Self {
        memory.clear();
        let bias = Bias {
            lowest: choose.one_of(&[0, 0, 10, 35]),
            highest: choose.one_of(&[0, 0, 10, 35]),
            neighbour: choose.one_of(&[0, 0, 20, 70]),
            short: choose.one_of(&[0, 0, 0, 20, 80]),
            long: choose.one_of(&[0, 0, 0, 50, 100]),
        };
        let longest_ladder = match choose.percent(25) {
            true => choose.one_of(&[1, 2, 3, 3, 4, 5, 6, 9, 20, 25, 30, 30, 35, 40]),
            false => MAX_SQUARES,
        };
        Builder {
            choose,
            rules,
            side,
            last: side * side,
            jumps: memory,
            ladders: 0,
            free_starts: Squares::range(2..side * side),
            free_ends: Squares::range(rules.ends(side * side)),
            longest_ladder,
            routes,
            is_measured: false,
            most,
            bias,
        }
    }

    /// Brings `routes` up to date.
    pub(super) fn measure(&mut self) {
        if !std::mem::replace(&mut self.is_measured, true) {
            self.routes.measure(self.last, &self.jumps);
        }
    }

    /// Whether no ladder may gain much more than a roll.
    pub(super) fn has_short_ladders(&self) -> bool {
        self.longest_ladder <= 2 * DIE
    }

    pub(super) fn shares_squares(&self) -> bool {
        self.rules.judge().shares_squares
    }

    pub(super) fn count(&self, kind: JumpKind) -> usize {
        match kind {
            Ladder => self.ladders,
            Snake => self.jumps.len() - self.ladders,
        }
    }

    /// How many more jumps of this kind fit, leaving room for the other kind if the rules demand one.
    pub(super) fn room_for(&self, kind: JumpKind) -> usize {
        let allowed = self.rules.jumps_of_a_kind();
        let required = allowed
            .start()
            .saturating_sub(self.jumps.len() - self.count(kind));
        let in_all = self.most.saturating_sub(self.jumps.len() + required);
        in_all.min(allowed.end() - self.count(kind))
    }

    pub(super) fn starts_of(&self, counts: impl Fn(Jump) -> bool) -> Squares<W> {
        let jumps = self.jumps.iter().filter(|&&jump| counts(jump));
        jumps.map(|jump| jump.start).collect()
    }

    /// Where a roll onto this square ends.
    pub(super) fn leads_to(&self, square: usize) -> usize {
        let jump = self.jumps.iter().find(|jump| jump.start == square);
        jump.map_or(square, |jump| jump.end)
    }

    /// Adds the jump if the rules allow it, and says whether they did.
    pub(super) fn add(&mut self, start: usize, end: usize) -> bool {
        let kind = if end > start { Ladder } else { Snake };
        let fits = self.free_starts.contains(start)
            && self.free_ends.contains(end)
            && (start != end || self.shares_squares())
            && end <= start + self.longest_ladder
            && self.room_for(kind) > 0;
        if fits {
            self.jumps.push(Jump::new(start, end));
            self.ladders += usize::from(kind == Ladder);
            let taken = self.taken_by(Jump::new(start, end));
            self.free_starts = self.free_starts & !taken;
            if !self.shares_squares() {
                self.free_ends = self.free_ends & !taken;
            }
            self.is_measured = false;
        }
        fits
    }

    /// The squares on which no other jump may start.
    fn taken_by(&self, jump: Jump) -> Squares<W> {
        match self.shares_squares() {
            true => Squares::only(jump.start),
            false => Squares::only(jump.start) | Squares::only(jump.end),
        }
    }

    /// Takes out the newest of these jumps, if there is one.
    pub(super) fn remove(&mut self, counts: impl Fn(&Jump) -> bool) {
        let Some(index) = self.jumps.iter().rposition(counts) else {
            return;
        };
        let jump = self.jumps.remove(index);
        self.ladders -= usize::from(jump.is_ladder());
        let freed = self.taken_by(jump);
        self.free_starts = self.free_starts | (freed & Squares::range(2..self.last));
        self.free_ends = self.free_ends | freed;
        self.is_measured = false;
    }

    /// Takes out the newest snakes until the last square can be reached.
    pub(super) fn reopen(&mut self) {
        // It takes six snake heads in a row, and looking for those is quicker than a search.
        while self.starts_of(|jump| !jump.is_ladder()).has_a_wall() {
            self.measure();
            if self.routes.best < FAR {
                return;
            }
            self.remove(|jump| !jump.is_ladder());
        }
    }

    /// A square of the range that is `suitable`, chosen with this board's bias.
    pub(super) fn pick(
        &mut self,
        range: RangeInclusive<usize>,
        suitable: Squares<W>,
    ) -> Option<usize> {
        let (low, high) = (1.max(*range.start()), self.last.min(*range.end()));
        let suitable = suitable & Squares::range(low..=high);
        let draw = 99 - self.choose.below(100);
        if draw < self.bias.lowest {
            return suitable.lowest();
        }
        if draw < self.bias.lowest + self.bias.highest {
            return suitable.highest();
        }
        if !self.jumps.is_empty() && self.choose.percent(self.bias.neighbour) {
            let jump = self.choose.one_of(&self.jumps);
            let anchor = self.choose.one_of(&[jump.start, jump.end]);
            let gap = match self.shares_squares() && self.choose.percent(35) {
                true => 0,
                false => self.choose.one_of(&[-3, -2, -1, -1, 0, 1, 1, 2, 6]),
            };
            let square = anchor.saturating_add_signed(gap);
            if suitable.contains(square) {
                return Some(square);
            }
        }
        // One guess is usually enough. Scanning on from a bad one would favour the edges of gaps.
        let guess = self.choose.within(low..=high);
        if suitable.contains(guess) {
            return Some(guess);
        }
        match suitable.len() {
            0 => None,
            count => suitable.nth(self.choose.below(count)),
        }
    }

    /// As [`pick`](Self::pick), of the squares that a jump may start on.
    pub(super) fn pick_start(
        &mut self,
        range: RangeInclusive<usize>,
        suitable: Squares<W>,
    ) -> Option<usize> {
        self.pick(range, suitable & self.free_starts)
    }

    /// Adds a jump from `start` to an end that is `suitable`, and returns that end.
    pub(super) fn add_from(
        &mut self,
        start: usize,
        kind: JumpKind,
        suitable: Squares<W>,
    ) -> Option<usize> {
        if !self.free_starts.contains(start) || self.room_for(kind) == 0 {
            return None;
        }
        let ends = match kind {
            Ladder => start + 1..=self.last.min(start + self.longest_ladder),
            Snake if self.shares_squares() && self.choose.percent(30) => 1..=start,
            Snake => 1..=start - 1,
        };
        let suitable = suitable & self.free_ends;
        let is_short = self.choose.percent(self.bias.short);
        let is_long = self.choose.percent(self.bias.long);
        let end = match (is_short || is_long, is_short == (kind == Ladder)) {
            (true, true) => (suitable & Squares::range(ends)).lowest(),
            (true, false) => (suitable & Squares::range(ends)).highest(),
            (false, _) => self.pick(ends, suitable),
        }?;
        self.add(start, end).then_some(end)
    }

    /// Adds a jump that starts somewhere in `starts` and ends somewhere in `ends`, if it can.
    pub(super) fn add_between(
        &mut self,
        kind: JumpKind,
        starts: RangeInclusive<usize>,
        ends: RangeInclusive<usize>,
    ) {
        if let Some(start) = self.pick(starts, self.free_starts) {
            self.add_from(start, kind, Squares::range(ends));
        }
    }

    pub(super) fn any_kind(&mut self, snakes_in_100: usize) -> JumpKind {
        self.choose.either(snakes_in_100, Snake, Ladder)
    }

    /// Supplies what the rules still demand, and puts the jumps in some order.
    pub(super) fn finish(mut self) -> Board {
        for kind in [Ladder, Snake] {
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
    fn add_required(&mut self, kind: JumpKind) {
        self.measure();
        if self.add_neutral(kind, 1, false) {
            return;
        }
        // Fifteen jumps of the other kind leave most squares free.
        let free = self.free_starts & (self.free_starts >> 1);
        let low = self.pick(2..=self.last - 2, free);
        let low = low.expect("two free squares in a row");
        match kind {
            Ladder => self.add(low, low + 1),
            Snake => self.add(low + 1, low),
        };
    }

    /// Tries to add a jump that no best route would touch, on squares from `lowest` up. With
    /// `is_quickest_way` it tries to be the quickest way to its own end, so that a search follows it.
    pub(super) fn add_neutral(
        &mut self,
        kind: JumpKind,
        lowest: usize,
        is_quickest_way: bool,
    ) -> bool {
        (0..5).any(|tries| {
            let Some(start) = self.pick_start(lowest..=self.last, !self.routes.on_a_best_route)
            else {
                return false;
            };
            let (routes, rolls) = (&self.routes, self.routes.to_land.of(start));
            let useless = routes.to_go.over(routes.best.min(FAR - 1), rolls);
            let mut ends = useless & Squares::range(lowest..);
            if is_quickest_way && tries < 3 {
                ends = ends & routes.to_stand.above(rolls);
            }
            self.add_from(start, kind, ends).is_some()
        })
    }
}
