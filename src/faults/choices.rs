//! Everything that a solver has to decide. The default of each choice is a right one.

use crate::solver::Leak;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Choices {
    // Reading.
    pub(super) rows: Rows,
    pub(super) dropped: Dropped,
    /// Added to each jump's start and end.
    pub(super) shift: (i8, i8),

    // Rolls.
    pub(super) faces: Faces,
    pub(super) skipped: Skipped,
    pub(super) stops_at: StopsAt,
    pub(super) stops_only_if_new: bool,
    pub(super) high_rolls_first: Option<bool>,

    // Jumps.
    pub(super) ladders: Jumps,
    pub(super) snakes: Jumps,
    pub(super) chains: Chains,
    pub(super) takes_short_snakes: bool,
    /// Whether a cell that points at itself is a snake, and not a plain square.
    pub(super) self_loops_are_snakes: bool,

    // Start, finish and count.
    /// Added to the square that it starts on.
    pub(super) start: i8,
    pub(super) goal: Goal,
    pub(super) may_overshoot: bool,
    /// Added to the number of rolls.
    pub(super) miscount: i8,
    pub(super) most_rolls: Option<i64>,
    pub(super) wall_is_a_dead_end: bool,
    pub(super) no_way_up: NoWayUp,

    // Order and marking.
    pub(super) order: Order,
    pub(super) marks: Option<Marks>,
    pub(super) counts: Counts,
    pub(super) finish: Option<Finish>,
    pub(super) capacity: Option<usize>,
    /// If it looks a landing up before it tests it, the cells that its table has past the last square.
    pub(super) spare_cells: Option<usize>,
    pub(super) infinity: Infinity,
    pub(super) writes_memo_early: bool,
}

/// How the cells of a matrix are numbered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Rows {
    #[default]
    Right,
    AllToTheRight,
    EvenIndicesToTheRight,
    OddIndicesToTheRight,
    Mirrored,
    UpsideDown,
    /// The row is `square / side`, which is one too high for the last square of each.
    LastInTheNextRow,
}

/// The jumps that are lost in reading.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Dropped {
    #[default]
    None,
    FirstLadder,
    LastLadder,
    LastSnake,
    LaddersAfter(usize),
    JumpsAfter(usize),
    SnakesBeyondTheLadders,
    ShortLadders,
    SnakeToOne,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Faces {
    #[default]
    Right,
    NoSix,
    NoOne,
    UpToSeven,
    UpToTheSide,
    BackwardsToo,
}

/// The rolls that are thought not worth trying.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Skipped {
    #[default]
    None,
    PlainOnes,
    PlainUnlessSix,
    AllButLadders,
}

/// What ends the loop over the rolls early.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum StopsAt {
    #[default]
    Nothing,
    SeenSquare,
    PlainSquare,
    Ladder,
    Snake,
    Jump,
}

/// What is made of one kind of jump.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Jumps {
    pub(super) taken: Taken,
    pub(super) cost: Cost,
    pub(super) end: JumpEnd,
    /// Whether one is taken when another jump ends on its start.
    pub(super) chained: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Taken {
    #[default]
    Always,
    Never,
    Optional,
    /// Its start cannot be landed on.
    Wall,
    UnlessEndSeen,
    Once,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Cost {
    /// The roll and the jump are one move, which costs 1.
    #[default]
    WithTheRoll,
    /// They are one move, which costs this instead.
    Miscounted(u16),
    /// The jump is a move of its own, which costs this.
    OwnMove(u16),
}

/// Where a jump is taken to lead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum JumpEnd {
    #[default]
    Right,
    AddedToTheStart,
    OneByte,
    Reversed,
    BothWays,
}

/// How far a chain of jumps is followed, where it is followed at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Chains {
    #[default]
    OneMore,
    UntilRepeated,
    ForEver,
}

/// What counts as having arrived.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Goal {
    /// A move that ends on the last square.
    #[default]
    Right,
    /// That, or a roll that lands there, even if a jump seems to start on it.
    LandingOrEnd,
    LandingOnly,
    OneShort,
    /// The last square, if its number is below 128.
    SmallOnly,
}

/// What is said when the search runs out of squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum NoWayUp {
    #[default]
    MinusOne,
    Number(i64),
    /// The rolls to the last square that it looked at, plus this.
    CountSoFar(i64),
    Nothing,
    Crash,
    NeverStops,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Order {
    #[default]
    Queue,
    /// A queue, with moves that cost nothing at its front.
    FreeMovesFirst,
    CheapestFirst,
    Stack,
    FurthestFirst,
    Recursion,
    Memo,
    /// This many passes from low squares to high ones.
    Passes(usize),
    Greedy,
}

/// What is marked as visited, and when. A *landing* is where a roll lands, and an *end* is where the
/// move ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Marks {
    Ends,
    Landings,
    /// It marks both and tests the landing.
    BothTestingLandings,
    /// It marks and tests both.
    Both,
    /// It marks a square that leaves the queue, and skips the copies that follow.
    WhenTaken,
    /// The same, and it tests each landing against those marks.
    WhenTakenTestingLandings,
    /// It lets copies of a square into the queue, and follows each.
    Leaky(Leak),
}

/// Where the number of rolls so far is kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Counts {
    #[default]
    WithEachEntry,
    /// In a table by square, written whenever a square is queued.
    InATable,
    /// In a table, written even for a square that is then skipped.
    InATableAlways,
    /// In a variable that grows with each square queued.
    Carried,
    /// In one counter for the squares taken from the queue.
    PerSquare,
    /// In a counter for levels, whose length is read from the queue as it changes.
    MixedLevels,
    /// With each entry, and each arrival at the goal overwrites the answer.
    LastArrival,
}

/// When the search ends, once it has a way to the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Finish {
    AtOnce,
    WhenTaken,
    AtTheVeryEnd,
}

/// What is made of a square that has not been reached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Infinity {
    #[default]
    Skipped,
    /// It is rolled on from, in 32 bits that wrap.
    Wraps,
    /// So is the start of a jump.
    WrapsOnJumpsToo,
}

impl Choices {
    /// Makes the same choice for ladders and for snakes.
    pub(super) fn for_both(&mut self, choose: impl Fn(&mut Jumps)) {
        choose(&mut self.ladders);
        choose(&mut self.snakes);
    }

    // The next three have no right value, and default to what usually goes with the others.

    pub(super) fn high_rolls_first(&self) -> bool {
        let usual = self.order == Order::Recursion
            || matches!(self.stops_at, StopsAt::SeenSquare | StopsAt::PlainSquare);
        self.high_rolls_first.unwrap_or(usual)
    }

    pub(super) fn marks(&self) -> Marks {
        self.marks.unwrap_or(match self.order {
            Order::CheapestFirst => Marks::WhenTaken,
            Order::Queue if self.counts == Counts::InATable => Marks::Landings,
            _ => Marks::Ends,
        })
    }

    pub(super) fn finish(&self) -> Finish {
        self.finish.unwrap_or(match self.order {
            Order::Recursion => Finish::AtTheVeryEnd,
            _ if self.capacity.is_some() => Finish::AtOnce,
            _ => Finish::WhenTaken,
        })
    }

    pub(super) fn leak(&self) -> Option<Leak> {
        match self.marks {
            Some(Marks::Leaky(leak)) => Some(leak),
            _ => None,
        }
    }

    /// Whether the search keeps a list of squares that are still to be looked at.
    pub(super) fn has_a_queue(&self) -> bool {
        use Order::*;
        matches!(
            self.order,
            Queue | FreeMovesFirst | CheapestFirst | Stack | FurthestFirst
        ) && self.infinity == Infinity::Skipped
    }

    pub(super) fn has_uneven_costs(&self) -> bool {
        let is_even = |jumps: Jumps| matches!(jumps.cost, Cost::WithTheRoll | Cost::OwnMove(1));
        !is_even(self.ladders) || !is_even(self.snakes)
    }

    /// Whether the moves from a square depend on what the search has seen.
    fn moves_depend_on_marks(&self) -> bool {
        let depends = |jumps: Jumps| matches!(jumps.taken, Taken::UnlessEndSeen | Taken::Once);
        depends(self.ladders)
            || depends(self.snakes)
            || self.stops_at == StopsAt::SeenSquare
            || self.stops_only_if_new
            || self.capacity.is_some()
            || self.spare_cells.is_some()
    }

    /// Whether its answers can depend on the order of the rolls and on how it marks. Those of a
    /// sound search do not, whatever game it plays.
    pub(super) fn depends_on_order(&self) -> bool {
        !matches!(self.order, Order::Queue | Order::Passes(_) | Order::Greedy)
            || self.counts != Counts::WithEachEntry
            || self.has_uneven_costs()
            || self.moves_depend_on_marks()
            || matches!(self.no_way_up, NoWayUp::CountSoFar(_))
            || !matches!(self.marks(), Marks::Ends | Marks::Landings)
    }

    /// Whether each choice has a place in the kind of search that `order` names.
    pub(super) fn is_coherent(&self) -> bool {
        let is_plain = self.counts == Counts::WithEachEntry && !self.moves_depend_on_marks();
        let is_plain = is_plain && !matches!(self.no_way_up, NoWayUp::CountSoFar(_));
        match self.order {
            // Only a queue of moves that all cost 1 can be counted instead of stored.
            _ if self.leak().is_some() => {
                self.order == Order::Queue
                    && self.has_a_queue()
                    && !self.has_uneven_costs()
                    && !self.moves_depend_on_marks()
                    && self.chains != Chains::ForEver
                    && self.finish.is_none()
                    && matches!(self.counts, Counts::WithEachEntry | Counts::InATable)
            }
            _ if self.has_a_queue() => true,
            Order::Queue | Order::Passes(_) => is_plain && self.marks.is_none(),
            _ if self.infinity != Infinity::Skipped => false,
            Order::Recursion | Order::Memo => {
                is_plain && matches!(self.marks(), Marks::Ends | Marks::Landings)
            }
            _ => is_plain && self.marks.is_none(),
        }
    }
}
