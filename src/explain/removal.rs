//! Which jumps matter: what both answers become without each one.

use crate::oracle::Failure;
use crate::solver::{RunMode, Solver};
use crate::{Board, Jump, Outcome, Verdict, reference};

/// What the runs may cost. A program gets one for each jump of the fullest Baekjoon board.
const BUDGET: u64 = 750;

/// The runs that even the slowest gets.
const FEWEST_RUNS: u64 = 8;

/// The board without one of its jumps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Removal {
    pub(crate) jump: Jump,
    pub(crate) expected: i64,
    /// `None` if the solver was not run.
    pub(crate) outcome: Option<Outcome>,
}

impl Removal {
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        Some(self.outcome.as_ref()?.verdict(self.expected))
    }
}

pub(super) fn of_each_jump(solver: &dyn Solver, failure: &Failure) -> Vec<Removal> {
    let board = failure.board();
    let mode = match failure.verdict() {
        Verdict::TimeLimit => RunMode::ShortLimit,
        _ => RunMode::Search,
    };
    let mut runs_left = FEWEST_RUNS.max(BUDGET / solver.cost().of(failure.verdict()));

    let mut removals = Vec::new();
    let mut cases = failure.cases.clone();
    for &jump in board.jumps() {
        let smaller = without(board, &[jump]);
        let expected = reference::expected(&smaller);
        // A program owes nothing to a board that its judge would never send.
        let is_taken = solver.takes(&smaller);
        let mut outcome = None;
        if is_taken && runs_left > 0 {
            cases[failure.index] = smaller;
            let outcomes = solver.run(&cases, mode).unwrap_or_default().outcomes;
            outcome = outcomes.into_iter().nth(failure.index);
            // What stopped one run, such as Ctrl-C, would stop the next.
            runs_left = if outcome.is_some() { runs_left - 1 } else { 0 };
        }
        removals.push(Removal {
            jump,
            expected,
            outcome,
        });
    }
    removals
}

/// The board without these jumps, whether or not its judge would allow that.
pub(super) fn without(board: &Board, gone: &[Jump]) -> Board {
    let kept = board.jumps().iter().filter(|jump| !gone.contains(jump));
    Board::unchecked(board.rules(), board.side(), kept.copied().collect())
}
