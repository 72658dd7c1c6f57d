//! What every judge's file declares.

use std::ops::RangeInclusive;

use super::running::Running;

/// A web site that sets the problem: which boards it allows, how it writes them, and how it runs
/// a solution.
pub(crate) struct Judge {
    /// The name that `--rules` takes.
    pub(crate) name: &'static str,
    /// The name as a sentence spells it.
    pub(crate) title: &'static str,
    /// What it allows, in one line.
    pub(crate) summary: &'static str,
    /// The lengths that a board's side may have.
    pub(crate) sides: RangeInclusive<usize>,
    /// How many ladders a board may have. The same goes for snakes.
    pub(crate) jumps_of_a_kind: RangeInclusive<usize>,
    /// Whether a jump may end on the first or the last square.
    pub(crate) ends_on_corners: bool,
    /// Whether an end may be another jump's end, or any jump's start.
    pub(crate) shares_squares: bool,
    /// Whether the last square may be out of reach.
    pub(crate) allows_no_way_up: bool,
    /// How many boards one input may hold.
    pub(crate) max_cases: usize,
    pub(crate) format: Format,
    /// The boards in its statement.
    pub(crate) samples: [Sample; 2],
    pub(crate) running: Running,
}

/// A side, and the start and end of each jump.
type Sample = (usize, &'static [(usize, usize)]);

/// How an input is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    /// The numbers of ladders and snakes, and then a line for each.
    Pairs,
    /// The number of cases. Each has its ladders and then its snakes, with a count before each list.
    Cases,
    /// A JSON matrix, top row first. A cell holds -1 or the end of the jump that starts there.
    Matrix,
}
