//! The moves of a route that break a rule or waste a roll.

use crate::Board;
use crate::reference::Step;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    /// The move's place in the route, counted from 0.
    pub(crate) index: usize,
    pub(crate) kind: MistakeKind,
}

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum MistakeKind {
    /// It is the first, and is not from square 1.
    WrongStart,
    /// It moves without a roll, as in taking a second jump.
    NoRoll,
    /// No face of the die covers that distance.
    ImpossibleRoll,
    PastLastSquare,
    /// It stays on the start of a jump.
    SkippedJump,
    /// It takes a jump that the board does not have.
    FalseJump,
    /// It is legal, and brings the last square no nearer.
    Wasteful(#[serde(skip)] Waste),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Waste {
    /// The fewest rolls to the last square before the move.
    pub(crate) left_before: usize,
    /// And after it. `None` if it leaves no way up.
    pub(crate) left_after: Option<usize>,
    /// A move that does bring it nearer.
    pub(crate) better: Step,
}

impl Mistake {
    pub(crate) fn is_illegal(&self) -> bool {
        !matches!(self.kind, MistakeKind::Wasteful(_))
    }
}

/// The fewest rolls from a square to the last, if there is a way.
type RollsLeft<'a> = &'a dyn Fn(usize) -> Option<usize>;

/// Every illegal move, and a wasteful one if it is the first bad move.
pub(super) fn find(board: &Board, left: RollsLeft, route: &[Step]) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    for (index, &step) in route.iter().enumerate() {
        let kind = match broken_rule(board, step) {
            _ if index == 0 && step.from != 1 => Some(MistakeKind::WrongStart),
            None if mistakes.is_empty() => waste(board, left, step).map(MistakeKind::Wasteful),
            broken => broken,
        };
        mistakes.extend(kind.map(|kind| Mistake { index, kind }));
    }
    mistakes
}

fn broken_rule(board: &Board, step: Step) -> Option<MistakeKind> {
    if step.is_free() {
        Some(MistakeKind::NoRoll)
    } else if step.face().is_none() {
        Some(MistakeKind::ImpossibleRoll)
    } else if step.landed > board.last_square() {
        Some(MistakeKind::PastLastSquare)
    } else if step == Step::legal(board, step.from, step.landed) {
        None
    } else if step.to == step.landed {
        Some(MistakeKind::SkippedJump)
    } else {
        Some(MistakeKind::FalseJump)
    }
}

/// For a legal move. Where there was no way up to begin with, there is nothing to waste.
fn waste(board: &Board, left: RollsLeft, step: Step) -> Option<Waste> {
    let left_before = left(step.from)?;
    let gains = |step: &Step| left(step.to).is_some_and(|after| after < left_before);
    if gains(&step) {
        return None;
    }
    Some(Waste {
        left_before,
        left_after: left(step.to),
        better: Step::all_from(board, step.from).rfind(gains)?,
    })
}
