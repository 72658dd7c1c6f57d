//! Which jumps matter: what both answers become without each one.

use super::believed::Believed;
use crate::oracle::Failure;
use crate::solver::{Budget, RunMode, Solver};
use crate::{Jump, Outcome, Verdict, reference};

/// What the runs may cost: for a program, 60 that end or 3 that it has to be stopped in.
const BUDGET: u64 = 1_500;

/// The board without one of its jumps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Removal {
    pub(crate) jump: Jump,
    pub(crate) expected: i64,
    /// `None` if the solver was not run to its end.
    pub(crate) outcome: Option<Outcome>,
}

impl Removal {
    pub(crate) fn verdict(&self) -> Option<Verdict> {
        Some(self.outcome.as_ref()?.verdict(self.expected))
    }
}

pub(super) fn of_each_jump(solver: &dyn Solver, failure: &Failure) -> Vec<Removal> {
    let board = failure.board();
    let mode = match failure.verdict().is_out_of_time_or_memory() {
        true => RunMode::ShortLimit,
        false => RunMode::Search,
    };
    let mut budget = Budget::new(BUDGET);

    let mut removals = Vec::new();
    let mut cases = failure.cases.clone();
    for &jump in board.jumps() {
        let smaller = board.without(&[jump]);
        let expected = reference::expected(&smaller);
        // A program owes nothing to a board that its judge would never send.
        let is_taken = solver.takes(&smaller);
        let mut outcome = None;
        if is_taken && budget.limit_reached().is_none() {
            cases[failure.index] = smaller;
            let mut run = solver.run(&cases, mode).unwrap_or_default();
            outcome = run.outcomes.drain(..).nth(failure.index);
            // What kept one run from starting, such as Ctrl-C, would stop the next.
            let cost = |outcome: &Outcome| solver.cost().of(outcome.verdict(expected));
            budget.spend(outcome.as_ref().map_or(BUDGET, cost));
            // It might have ended in the time that its judge gives it.
            outcome.take_if(|outcome| run.needs_confirming && *outcome == Outcome::TimeLimit);
        }
        removals.push(Removal {
            jump,
            expected,
            outcome,
        });
    }
    removals
}

/// The jump that a solver does not see, where that can be shown. That the answer would be right
/// without a jump proves little: on a shrunk board it is so for most of them. So the solver must also
/// stay on the jump's start, and make the very same moves when the jump is gone.
pub(super) fn lost_jump(
    solver: &dyn Solver,
    failure: &Failure,
    believed: &Believed,
) -> Option<Jump> {
    let board = failure.board();
    // An answer is too low only for what is on its own route.
    let moves = match failure.outcome.is_too_low(failure.expected) {
        true => &believed.route,
        false => &believed.tried,
    };
    let is_lost = |&jump: &Jump| {
        let mut stays = moves.iter().filter(|step| step.landed == step.to);
        let smaller = || board.without(&[jump]);
        stays.any(|step| step.to == jump.start)
            && failure.outcome.number() == Some(reference::expected(&smaller()))
            && (solver.beliefs(&smaller())).is_some_and(|beliefs| beliefs.steps == believed.tried)
    };
    let mut lost = board.jumps().iter().copied().filter(is_lost);
    lost.next().filter(|_| lost.next().is_none())
}
