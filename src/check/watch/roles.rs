//! What a program's values mean: which are the squares of its search, its die and its count.

use super::log::{Event, Site};
use super::run::{Run, Square};

/// How a program writes a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Notation {
    FromOne,
    FromZero,
    /// A row and a column of the judge's matrix.
    Cell,
    /// The same, once the rows have been reversed.
    CellFromBelow,
    /// A row and a column of a grid whose rows all run the same way.
    Grid,
}

impl Notation {
    pub(super) fn all(run: &Run) -> &'static [Notation] {
        use Notation::*;
        match run.is_a_matrix() {
            true => &[FromOne, FromZero, Cell, CellFromBelow],
            false => &[FromOne, FromZero, Grid],
        }
    }

    /// The square that begins at this one of an event's values.
    pub(super) fn square(self, run: &Run, event: &Event, index: usize) -> Option<Square> {
        let (first, side) = (event.number(index)?, run.board.side() as i64);
        let up = match self {
            Notation::FromOne => return Some(first),
            Notation::FromZero => return Some(first + 1),
            Notation::Cell => side - 1 - first,
            Notation::CellFromBelow | Notation::Grid => first,
        };
        let column = event
            .number(index + 1)
            .filter(|column| (0..side).contains(column))?;
        let is_rightward = up % 2 == 0 || self == Notation::Grid;
        Some(
            up * side
                + if is_rightward {
                    column + 1
                } else {
                    side - column
                },
        )
    }

    /// The square that is the whole of an event's key.
    pub(super) fn key(self, run: &Run, event: &Event) -> Option<Square> {
        let width = 1 + usize::from(self >= Notation::Cell);
        self.square(run, event, 0)
            .filter(|_| event.key().len() == width)
    }
}

/// One of the values of a site's events.
#[derive(Clone, Copy, Debug)]
pub(super) struct Channel<'a> {
    pub(super) site: &'a Site,
    pub(super) index: usize,
}

/// What holds the squares that are yet to be rolled from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Frontier {
    /// A container of any discipline, or an array that serves as one.
    Queue,
    Recursion,
    /// Nothing but the table of rolls, which is passed over.
    Table,
}

/// What tells which roll is being tried.
#[derive(Clone, Copy, Debug)]
pub(super) struct Die<'a> {
    pub(super) channel: Channel<'a>,
    /// What to add to the value to get the pips. `None` if it is the square landed on.
    pub(super) pips: Option<i64>,
    pub(super) in_loop: &'a Site,
    /// Whether it goes over a square's neighbours, which are where rolls end and not where they land.
    pub(super) has_jumped: bool,
}

/// Where a move's number of rolls is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Count<'a> {
    /// Beside the square, as this value of the same event.
    Beside(usize),
    Table(&'a str, Notation),
    /// In one variable for a whole level of the search.
    Variable(&'a str),
}

#[derive(Clone, Debug)]
pub(super) struct Roles<'a> {
    pub(super) notation: Notation,
    pub(super) from: Channel<'a>,
    pub(super) to: Vec<Channel<'a>>,
    pub(super) frontier: Frontier,
    /// Whether it hands on the start of a jump, and takes the jump when it comes to that square.
    pub(super) jumps_late: bool,
    pub(super) die: Option<Die<'a>>,
    /// With what it holds beyond the true number.
    pub(super) count: Option<(Count<'a>, i64)>,
}
