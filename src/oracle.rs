//! The oracle: it compares what a solver did with the right answer.

use crate::solver::{NotRun, RunMode, Solver};
use crate::{Board, Outcome, Verdict, reference};

/// Where the right answers come from.
#[derive(Clone, Copy)]
pub enum Oracle<'a> {
    /// Our own solver, which plays by the judges' rules.
    Reference,
    /// The caller's function, which may play by any rules at all.
    Own(&'a (dyn Fn(&Board) -> i64 + Sync)),
}

/// An input that a solver got wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// The input's boards. There is one, unless the solver fails only when given several.
    pub(crate) cases: Vec<Board>,
    /// Which case went wrong: the first wrong answer, or the last case if the whole run failed.
    pub(crate) index: usize,
    pub(crate) expected: i64,
    pub(crate) outcome: Outcome,
}

impl Failure {
    pub fn board(&self) -> &Board {
        &self.cases[self.index]
    }

    pub(crate) fn verdict(&self) -> Verdict {
        self.outcome.verdict(self.expected)
    }
}

impl Oracle<'_> {
    /// The first of an input's cases whose outcome is not the right answer.
    pub(crate) fn compare(self, cases: &[Board], outcomes: &[Outcome]) -> Option<Failure> {
        outcomes.iter().enumerate().find_map(|(index, outcome)| {
            let index = match outcome {
                Outcome::Answer(_) | Outcome::NoAnswer => index,
                _ => cases.len() - 1,
            };
            let expected = match self {
                Oracle::Reference => reference::expected(&cases[index]),
                Oracle::Own(right_answer) => right_answer(&cases[index]),
            };
            (outcome.verdict(expected) != Verdict::Passed).then(|| Failure {
                cases: cases.to_vec(),
                index,
                expected,
                outcome: outcome.clone(),
            })
        })
    }

    /// Runs the solver on one input, and compares.
    pub(crate) fn test(
        self,
        solver: &dyn Solver,
        cases: &[Board],
        mode: RunMode,
    ) -> Result<Option<Failure>, NotRun> {
        Ok(self.compare(cases, &solver.run(cases, mode)?.outcomes))
    }

    /// Runs a failing input again, with no shortcuts. A failure that comes and goes gets several
    /// chances, unless each would cost the whole time limit.
    pub(crate) fn confirm(
        self,
        solver: &dyn Solver,
        seen: &Failure,
    ) -> Result<Option<Failure>, NotRun> {
        let chances = match seen.verdict().is_out_of_time_or_memory() {
            true => 1,
            false => 20,
        };
        for _ in 0..chances {
            if let Some(failure) = self.test(solver, &seen.cases, RunMode::Confirm)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }
}

/// Runs the solver on one input, and compares it with the reference.
pub(crate) fn test(
    solver: &dyn Solver,
    cases: &[Board],
    mode: RunMode,
) -> Result<Option<Failure>, NotRun> {
    Oracle::Reference.test(solver, cases, mode)
}
