//! Holds a solver's outcome against the right answer.

use crate::solver::{Care, NotRun, Solver};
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

/// Runs the solver on one input. It allocates only for a failure, unless there are several cases.
pub(crate) fn judge(
    solver: &dyn Solver,
    cases: &[Board],
    care: Care,
) -> Result<Option<Failure>, NotRun> {
    if let [board] = cases {
        return Ok(judge_case(cases, 0, solver.answer(board, care)?));
    }
    let mut outcomes = solver.answer_cases(cases, care)?.into_iter().enumerate();
    Ok(outcomes.find_map(|(index, outcome)| match outcome {
        Outcome::Answer(_) => judge_case(cases, index, outcome),
        _ => judge_case(cases, cases.len() - 1, outcome),
    }))
}

fn judge_case(cases: &[Board], index: usize, outcome: Outcome) -> Option<Failure> {
    let expected = reference::expected(&cases[index]);
    (outcome.verdict(expected) != Verdict::Passed).then(|| Failure {
        cases: cases.to_vec(),
        index,
        expected,
        outcome,
    })
}
