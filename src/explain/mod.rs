//! Why a board fails, as one value. The terminal, Markdown, HTML and JSON are views of it.
//!
//! Every field that is serialised is a promise; `docs/reports.md` describes them.

mod believed;
mod distances;
mod mistake;
mod removal;
mod runaway;

use serde::Serialize;

pub(crate) use believed::{Believed, Ending};
pub(crate) use mistake::{Mistake, Slip};
pub(crate) use removal::Removal;
pub(crate) use runaway::Runaway;

use crate::diagnose::Diagnosis;
use crate::oracle::Failure;
use crate::solver::Solver;
use crate::{Board, Jump, reference};

/// An argument that a solver is wrong on a board, which a reader can check by hand.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Explanation {
    #[serde(skip)]
    pub(crate) failure: Failure,
    /// The flaw in a few sentences.
    #[serde(skip)]
    pub(crate) flaw: String,
    /// Which case of the input all this is about, counted from 1.
    pub(crate) case: usize,
    /// `None` if there is no way up.
    pub(crate) best_route: Option<Vec<Move>>,
    /// Entry `r` lists the squares that take exactly `r` rolls to reach, and no fewer. It stops
    /// one roll short of the right answer or, with no way up, when nothing is left to reach.
    /// `None` where the best route is proof enough.
    pub(crate) reachable: Option<Vec<Vec<usize>>>,
    pub(crate) believed: Option<Believed>,
    pub(crate) runaway: Option<Runaway>,
    /// One entry for each jump, in the board's order.
    pub(crate) without_jump: Vec<Removal>,
    pub(crate) repair: Option<&'static str>,
}

impl Explanation {
    /// Runs the solver a few more times, to see what it believed and which jumps matter.
    pub(crate) fn new(solver: &dyn Solver, failure: &Failure, diagnosis: Diagnosis) -> Explanation {
        let board = failure.board();
        let needs_proof = failure.expected < 0 || is_too_low(failure);
        Explanation {
            failure: failure.clone(),
            flaw: diagnosis.text,
            case: failure.index + 1,
            best_route: best_route(board),
            reachable: needs_proof.then(|| distances::short_of_the_last_square(board)),
            believed: Believed::new(solver, failure),
            runaway: Runaway::new(solver, failure),
            without_jump: removal::of_each_jump(solver, failure),
            repair: diagnosis.repair,
        }
    }

    pub(crate) fn board(&self) -> &Board {
        self.failure.board()
    }
}

/// Whether the solver claims a number of rolls that no route achieves.
fn is_too_low(failure: &Failure) -> bool {
    let claimed = failure.outcome.number().filter(|&rolls| rolls >= 0);
    claimed.is_some_and(|rolls| failure.expected < 0 || rolls < failure.expected)
}

/// One move of a route. In a route that a solver believed in, it need not be legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Move {
    pub(crate) from: usize,
    /// Where the roll lands. `None` for a move made without a roll.
    pub(crate) landed: Option<usize>,
    pub(crate) to: usize,
}

impl Move {
    /// The roll from `from` onto `landed`, and the jump that it forces.
    fn legal(board: &Board, from: usize, landed: usize) -> Move {
        Move {
            from,
            landed: Some(landed),
            to: board.jump_from(landed).map_or(landed, |jump| jump.end),
        }
    }

    /// The part of the move that costs no roll, if there is one.
    pub(crate) fn jump(self) -> Option<Jump> {
        let start = self.landed.unwrap_or(self.from);
        (start != self.to).then_some(Jump::new(start, self.to))
    }
}

/// The reference's route, or `None` if there is no way up.
pub(crate) fn best_route(board: &Board) -> Option<Vec<Move>> {
    let steps = reference::best_route(board)?.into_iter();
    let moves = steps.map(|step| Move::legal(board, step.from, step.landed));
    Some(moves.collect())
}

/// The rolls that these moves cost.
pub(crate) fn cost(route: &[Move]) -> usize {
    route.iter().filter(|step| step.landed.is_some()).count()
}
