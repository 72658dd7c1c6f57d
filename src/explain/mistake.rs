//! The first move of a route that breaks a rule or wastes a roll.

use serde::Serialize;

use super::Move;
use crate::board::{Board, DIE};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Mistake {
    /// The move's place in the route, counted from 0.
    pub(crate) index: usize,
    #[serde(flatten)]
    pub(crate) slip: Slip,
}

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Slip {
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
    Wasteful {
        /// The fewest rolls to the last square before the move.
        left_before: usize,
        /// And after it. `None` if it leaves no way up.
        left_after: Option<usize>,
        /// A move that does bring it nearer.
        better: Move,
    },
}

/// The first bad move, then the first illegal one if that is another and `must_cheat`.
pub(super) fn find(
    board: &Board,
    left: &[Option<usize>],
    route: &[Move],
    must_cheat: bool,
) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    for (index, &step) in route.iter().enumerate() {
        if let Some(slip) = broken_rule(board, step) {
            mistakes.push(Mistake { index, slip });
            break;
        }
        if mistakes.is_empty()
            && let Some(slip) = waste(board, left, step)
        {
            mistakes.push(Mistake { index, slip });
            if !must_cheat {
                break;
            }
        }
    }
    mistakes
}

fn broken_rule(board: &Board, step: Move) -> Option<Slip> {
    let Some(landed) = step.landed else {
        return Some(Slip::NoRoll);
    };
    if !(1..=DIE).contains(&landed.saturating_sub(step.from)) {
        Some(Slip::ImpossibleRoll)
    } else if landed > board.last_square() {
        Some(Slip::PastLastSquare)
    } else if step == Move::legal(board, step.from, landed) {
        None
    } else if step.to == landed {
        Some(Slip::SkippedJump)
    } else {
        Some(Slip::FalseJump)
    }
}

/// For a legal move. Where there was no way up to begin with, there is nothing to waste.
fn waste(board: &Board, left: &[Option<usize>], step: Move) -> Option<Slip> {
    let left_before = left[step.from]?;
    let gains = |step: &Move| left[step.to].is_some_and(|after| after < left_before);
    if gains(&step) {
        return None;
    }
    Some(Slip::Wasteful {
        left_before,
        left_after: left[step.to],
        better: Move::all_from(board, step.from).rfind(gains)?,
    })
}
