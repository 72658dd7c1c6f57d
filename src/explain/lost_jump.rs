//! The jump that a solver does not see, where that can be shown.

use super::believed::Believed;
use crate::oracle::Failure;
use crate::solver::Solver;
use crate::{Jump, reference};

/// That the answer would be right without a jump proves little: on a shrunk board it is so for most
/// of them. So the solver must also stay on the jump's start, and make the very same moves when
/// the jump is gone. `traced` is the solver whose moves are known.
pub(super) fn find(traced: &dyn Solver, failure: &Failure, believed: &Believed) -> Option<Jump> {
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
            && (traced.beliefs(&smaller())).is_some_and(|beliefs| beliefs.steps == believed.tried)
    };
    let mut lost = board.jumps().iter().copied().filter(is_lost);
    lost.next().filter(|_| lost.next().is_none())
}
