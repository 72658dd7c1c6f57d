//! Which jumps matter: what both answers become without each one.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::oracle::Failure;
use crate::solver::{Care, Solver};
use crate::{Board, Jump, Outcome, Verdict, reference};

/// The runs that a program gets: one for each jump of the fullest Baekjoon board.
const PROGRAM_RUNS: usize = 30;

/// The same, where each run may last until a limit stops it.
const SLOW_PROGRAM_RUNS: usize = 8;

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

impl Serialize for Removal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Removal", 5)?;
        fields.serialize_field("start", &self.jump.start)?;
        fields.serialize_field("end", &self.jump.end)?;
        fields.serialize_field("expected", &self.expected)?;
        fields.serialize_field("actual", &self.outcome.as_ref().and_then(Outcome::number))?;
        fields.serialize_field("verdict", &self.verdict().map(Verdict::name))?;
        fields.end()
    }
}

pub(super) fn of_each_jump(solver: &dyn Solver, failure: &Failure) -> Vec<Removal> {
    let board = failure.board();
    let (care, mut runs_left) = match failure.verdict() {
        _ if !solver.is_program() => (Care::Search, usize::MAX),
        Verdict::TimeLimit => (Care::Hasty, SLOW_PROGRAM_RUNS),
        verdict if verdict.is_exhaustion() => (Care::Search, SLOW_PROGRAM_RUNS),
        _ => (Care::Search, PROGRAM_RUNS),
    };

    let mut removals = Vec::new();
    let mut cases = failure.cases.clone();
    for &jump in board.jumps() {
        let smaller = without(board, &[jump]);
        let expected = reference::expected(&smaller);
        // A program owes nothing to a board that its judge would never send.
        let is_fair = !solver.is_program() || board.with_jumps(smaller.jumps().to_vec()).is_some();
        let mut outcome = None;
        if is_fair && runs_left > 0 {
            cases[failure.index] = smaller;
            let outcomes = solver.answer_cases(&cases, care).unwrap_or_default();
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
