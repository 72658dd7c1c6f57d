//! The oracle: it compares what a solver did with the right answer.

use crate::solver::{NotRun, Outcomes, RunMode, Solver};
use crate::{Board, Outcome, Verdict, reference};

/// An input that a solver got wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// The input's boards. There is one, unless a program fails only when given several.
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

/// The first of an input's cases whose outcome is not the right answer.
pub(crate) fn compare(cases: &[Board], outcomes: Outcomes) -> Option<Failure> {
    outcomes.iter().enumerate().find_map(|(index, outcome)| {
        let index = match outcome {
            Outcome::Answer(_) | Outcome::NoAnswer => index,
            _ => cases.len() - 1,
        };
        let expected = reference::expected(&cases[index]);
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
    solver: &dyn Solver,
    cases: &[Board],
    mode: RunMode,
) -> Result<Option<Failure>, NotRun> {
    Ok(compare(cases, solver.answer_cases(cases, mode)?))
}
