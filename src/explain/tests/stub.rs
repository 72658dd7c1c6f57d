//! A solver for tests, which says and believes whatever it is told to, and things to tell it.

use std::sync::Mutex;

use proptest::prelude::*;

use crate::explain::Explanation;
use crate::reference::Step;
use crate::solver::{Beliefs, Cost, NotRun, Run, RunMode, Solver};
use crate::{Board, Outcome, oracle};

#[derive(Debug)]
pub(crate) struct Stub {
    pub(crate) outcome: Outcome,
    pub(crate) beliefs: Option<Vec<Step>>,
    is_program: bool,
    /// After this many runs, it is interrupted.
    pub(crate) interrupted_after: usize,
    pub(crate) runs: Mutex<Vec<(Board, RunMode)>>,
}

impl Stub {
    pub(crate) fn saying(outcome: Outcome) -> Stub {
        Stub {
            outcome,
            beliefs: None,
            is_program: false,
            interrupted_after: usize::MAX,
            runs: Mutex::default(),
        }
    }

    /// One that costs what a program does, and takes only valid boards.
    pub(crate) fn program(outcome: Outcome) -> Stub {
        let mut stub = Stub::saying(outcome);
        stub.is_program = true;
        stub
    }
}

impl Solver for Stub {
    fn run(&self, cases: &[Board], mode: RunMode) -> Result<Run, NotRun> {
        let mut runs = self.runs.lock().unwrap();
        runs.extend(cases.iter().map(|board| (board.clone(), mode)));
        if runs.len() > self.interrupted_after {
            return Err(NotRun::Interrupted);
        }
        Ok(Run::of_each(cases, |_| self.outcome.clone()))
    }

    fn cost(&self) -> Cost {
        match self.is_program {
            true => Cost {
                usual: 25,
                to_the_limit: 500,
                ..Cost::IN_MEMORY
            },
            false => Cost::IN_MEMORY,
        }
    }

    fn takes(&self, board: &Board) -> bool {
        !self.is_program || board.with_jumps(board.jumps().to_vec()).is_some()
    }

    fn beliefs(&self, _: &Board) -> Option<Beliefs> {
        let steps = self.beliefs.clone()?;
        let (aim, start) = (None, steps[0].from);
        Some(Beliefs { steps, aim, start })
    }
}

pub(crate) fn step((from, landed, to): (usize, usize, usize)) -> Step {
    Step { from, landed, to }
}

/// The explanation of the solver's failure on this input, if it fails.
pub(crate) fn explain(solver: &dyn Solver, cases: &[Board]) -> Option<Explanation> {
    let failure = oracle::test(solver, cases, RunMode::Search).unwrap()?;
    Some(Explanation::new(solver, &failure, None, None))
}

/// Solvers with any outcome, whose beliefs wander, double back and leave the board.
pub(crate) fn any_stub() -> impl Strategy<Value = Stub> {
    let outcome = prop_oneof![
        6 => (-2..20i64).prop_map(Outcome::Answer),
        1 => prop::sample::select(&[i64::MIN, 1_000_000_000, i64::MAX]).prop_map(Outcome::Answer),
        1 => prop::sample::select(vec![
            Outcome::NoAnswer,
            Outcome::Runaway,
            Outcome::TimeLimit,
            Outcome::MemoryLimit,
            Outcome::OutputLimit,
            Outcome::Crash("oh no".to_owned()),
            Outcome::BadOutput(String::new()),
        ]),
    ];
    let beliefs = prop::collection::vec((0..16, -1..8isize, 0..110usize), 1..40);
    let beliefs = (0..8usize, beliefs).prop_map(|(start, draws)| {
        let mut square = if start < 3 { start } else { 1 };
        let believe = |(kind, roll, anywhere)| {
            let (from, landed) = (square, square.saturating_add_signed(roll));
            square = if kind < 2 { anywhere } else { landed };
            let landed = if kind == 0 { from } else { landed };
            step((from, landed, square))
        };
        draws.into_iter().map(believe).collect()
    });
    (outcome, beliefs).prop_map(|(outcome, beliefs)| Stub {
        beliefs: Some(beliefs),
        ..Stub::saying(outcome)
    })
}
