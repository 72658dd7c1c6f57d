//! The solver under diagnosis: asked about each board once, and for only so long.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use crate::oracle::Failure;
use crate::solver::{RunMode, Solver};
use crate::{Board, Outcome};

/// Past this, a slow program gets no name.
const PATIENCE: Duration = Duration::from_secs(25);

pub(super) struct Witness<'a> {
    solver: &'a dyn Solver,
    mode: RunMode,
    deadline: Option<Instant>,
    answers: HashMap<Board, Outcome>,
}

impl<'a> Witness<'a> {
    pub(super) fn new(solver: &'a dyn Solver, failure: &Failure) -> Self {
        Witness {
            solver,
            mode: if failure.verdict().is_exhaustion() {
                RunMode::ShortLimit
            } else {
                RunMode::Search
            },
            deadline: (solver.cost(failure.verdict()) > 1).then(|| Instant::now() + PATIENCE),
            answers: HashMap::from([(failure.board().clone(), failure.outcome.clone())]),
        }
    }

    /// Its outcome, or `None` if it can be asked no more.
    pub(super) fn ask(&mut self, board: &Board) -> Option<&Outcome> {
        if !self.answers.contains_key(board) {
            if self
                .deadline
                .is_some_and(|deadline| Instant::now() >= deadline)
            {
                return None;
            }
            let outcome = self.solver.answer(board, self.mode).ok()?;
            self.answers.insert(board.clone(), outcome);
        }
        self.answers.get(board)
    }

    pub(super) fn boards_asked(&self) -> usize {
        self.answers.len()
    }
}
