//! How far squares are from each end of the game, as sets. Generators steer by it.

use smallvec::SmallVec;

use super::squares::Squares;
use crate::board::Jump;

/// The distance of a square that cannot be reached. Sums of a few of these do not overflow.
pub(crate) const FAR: usize = 10_000;

/// A number of rolls for each square. Entry `n` is the squares whose number is below `n`.
pub(crate) struct Rolls<const W: usize>(SmallVec<[Squares<W>; 512]>);

impl<const W: usize> Rolls<W> {
    /// Starts again, with these squares at 0 rolls.
    #[inline(always)]
    fn reset(&mut self, at_zero: Squares<W>) {
        self.0.clear();
        self.0.push(Squares::NONE);
        self.0.push(at_zero);
    }

    /// The number of one square, or [`FAR`].
    pub(crate) fn of(&self, square: usize) -> usize {
        match self.0.partition_point(|within| !within.contains(square)) {
            all if all == self.0.len() => FAR,
            without => without - 1,
        }
    }

    pub(crate) fn below(&self, rolls: usize) -> Squares<W> {
        match rolls {
            ..=FAR => self.0[rolls.min(self.0.len() - 1)],
            _ => Squares::ALL,
        }
    }

    pub(crate) fn above(&self, rolls: usize) -> Squares<W> {
        !self.below(rolls + 1)
    }

    pub(crate) fn exactly(&self, rolls: usize) -> Squares<W> {
        self.below(rolls + 1) & !self.below(rolls)
    }

    /// The squares whose number, with `spent` added, comes to more than `total`.
    pub(crate) fn over(&self, total: usize, spent: usize) -> Squares<W> {
        !self.below((total + 1).saturating_sub(spent))
    }

    /// Tells `visit` each square and its number, unless that is [`FAR`].
    pub(super) fn for_each(&self, mut visit: impl FnMut(usize, usize)) {
        for (rolls, pair) in self.0.windows(2).enumerate() {
            (pair[1] & !pair[0]).for_each(|square| visit(square, rolls));
        }
    }

    /// The highest number that a square has, short of [`FAR`].
    pub(crate) fn most(&self) -> usize {
        self.0.len() - 2
    }
}

pub(crate) struct Routes<const W: usize> {
    /// The right answer, or [`FAR`].
    pub(crate) best: usize,
    /// The fewest rolls, from square 1, of which the last lands on a square.
    pub(crate) to_land: Rolls<W>,
    /// The fewest rolls that leave the player standing on a square.
    pub(crate) to_stand: Rolls<W>,
    /// The fewest rolls left for a player who stands on a square.
    pub(crate) to_go: Rolls<W>,
    /// The squares that some best route lands on.
    pub(crate) on_a_best_route: Squares<W>,
}

/// A square's number for each square, which is no larger than the sets are.
type Table<const W: usize> = [[u16; 64]; W];

impl<const W: usize> Routes<W> {
    /// It is too large to be moved for nothing, so it is made once and then measured in place.
    pub(crate) fn unmeasured() -> Self {
        Routes {
            best: FAR,
            to_land: Rolls(SmallVec::new()),
            to_stand: Rolls(SmallVec::new()),
            to_go: Rolls(SmallVec::new()),
            on_a_best_route: Squares::NONE,
        }
    }

    pub(crate) fn measure(&mut self, last: usize, jumps: &[Jump]) {
        let index = JumpIndex::new(jumps);
        self.search_forwards(last, &index);
        self.best = self.to_stand.of(last);
        self.search_backwards(last, &index);
    }

    fn search_forwards(&mut self, last: usize, jumps: &JumpIndex<W>) {
        let board = Squares::range(..=last);
        let (mut landed, mut stood) = (Squares::NONE, Squares::only(1));
        self.to_land.reset(landed);
        self.to_stand.reset(stood);
        loop {
            let new = stood.one_roll_on() & board & !landed;
            if new.is_empty() {
                return;
            }
            landed = landed | new;
            stood = stood | jumps.after(new);
            self.to_land.0.push(landed);
            self.to_stand.0.push(stood);
        }
    }

    fn search_backwards(&mut self, last: usize, jumps: &JumpIndex<W>) {
        let (mut reached, mut new) = (Squares::only(last), Squares::only(last));
        self.to_go.reset(reached);
        self.on_a_best_route = Squares::NONE;
        for left in 0.. {
            let landings = jumps.before(new);
            let in_time = self.to_land.below((self.best + 1).saturating_sub(left));
            if self.best < FAR {
                self.on_a_best_route = self.on_a_best_route | (landings & in_time);
            }
            new = landings.one_roll_back() & !reached & !Squares::only(0);
            if new.is_empty() {
                return;
            }
            reached = reached | new;
            self.to_go.0.push(reached);
        }
    }

    /// The squares that some best route stands on. With no way up, those are the first and last.
    pub(crate) fn stops(&self) -> Squares<W> {
        if self.best == FAR {
            return self.to_stand.exactly(0) | self.to_go.exactly(0);
        }
        let after = |rolls| self.to_stand.exactly(rolls) & self.to_go.exactly(self.best - rolls);
        (0..=self.best).fold(Squares::NONE, |stops, rolls| stops | after(rolls))
    }

    /// The ends at which a jump from `start` would be slower than the best route.
    pub(crate) fn useless_ends(&self, start: usize) -> Squares<W> {
        self.to_go.over(self.best, self.to_land.of(start))
    }

    /// The squares from which a player who has rolled `spent` times would beat the best route by
    /// exactly one roll, or would get up at all where there is no way yet.
    pub(crate) fn saving_one_roll(&self, spent: usize) -> Squares<W> {
        match self.best.checked_sub(spent + 1) {
            _ if self.best == FAR => self.to_go.below(FAR),
            Some(left) => self.to_go.exactly(left),
            None => Squares::NONE,
        }
    }
}

/// A board's jumps, to be looked up by either end.
struct JumpIndex<const W: usize> {
    starts: Squares<W>,
    ends: Squares<W>,
    end_of: Table<W>,
    /// For each end, the first of a linked list of the starts that lead to it. 0 ends a list.
    first_start: Table<W>,
    next_start: Table<W>,
}

impl<const W: usize> JumpIndex<W> {
    fn new(jumps: &[Jump]) -> Self {
        let mut index = JumpIndex {
            starts: jumps.iter().map(|jump| jump.start).collect(),
            ends: jumps.iter().map(|jump| jump.end).collect(),
            end_of: [[0; _]; _],
            first_start: [[0; _]; _],
            next_start: [[0; _]; _],
        };
        for &Jump { start, end } in jumps {
            index.end_of.as_flattened_mut()[start] = end as u16;
            let first = &mut index.first_start.as_flattened_mut()[end];
            index.next_start.as_flattened_mut()[start] = std::mem::replace(first, start as u16);
        }
        index
    }

    /// Where landing on these squares leaves the player.
    fn after(&self, landings: Squares<W>) -> Squares<W> {
        let mut stops = landings & !self.starts;
        (landings & self.starts).for_each(|start| {
            stops = stops | Squares::only(self.end_of.as_flattened()[start].into());
        });
        stops
    }

    /// The squares to land on so as to be left on one of these.
    fn before(&self, stops: Squares<W>) -> Squares<W> {
        let mut landings = stops & !self.starts;
        (stops & self.ends).for_each(|end| {
            let mut start = usize::from(self.first_start.as_flattened()[end]);
            while start != 0 {
                landings = landings | Squares::only(start);
                start = self.next_start.as_flattened()[start].into();
            }
        });
        landings
    }
}
