//! Suggests a small board for a program's failure, with few runs of the program.
//!
//! A model's runs cost nothing, and its queue can be counted. So it is the model that is shrunk on.

use std::mem::discriminant;
use std::slice;

use super::fit::{Questions, Record, Reply, fit, varied};
use crate::Board;
use crate::oracle::{self, Failure, Oracle};
use crate::shrink::{Shrinker, Size};
use crate::solver::{Growth, RunMode, Solver, answer};
use crate::way::miss;

/// Shrinking is a local search, and a growing queue has many dead ends, so it has up to this many starts.
const STARTS: usize = 12;

/// A board with this few jumps can be checked by eye.
const FEW_JUMPS: usize = 3;

/// What the failure shrinks to for a model of the solver, if it has one.
pub(super) fn smallest(
    solver: &dyn Solver,
    failure: &Failure,
    record: &mut Record,
) -> Option<Board> {
    if failure.cases.len() > 1 {
        return None;
    }
    let models = fit(&mut Questions::new(solver, failure, record)).ok()?;
    let (model, seen) = (*models.first()?, Reply::of(&failure.outcome));
    if failure.verdict().is_out_of_time_or_memory() {
        // A slow language runs out on boards that the model does not.
        let shape = |board: &Board| (board.side(), board.jumps().len());
        let is_no_larger = |board: &Board| shape(board) <= shape(failure.board());
        return smallest_runaway(model, failure).filter(is_no_larger);
    }
    let fails = |board: &Board| {
        let own = oracle::test(model, slice::from_ref(board), RunMode::Search);
        own.ok().flatten().is_some_and(|own| {
            discriminant(&Reply::of(&own.outcome)) == discriminant(&seen)
                && miss(&own, Oracle::Reference) == miss(failure, Oracle::Reference)
        })
    };
    let shrinker = fails(failure.board()).then(|| Shrinker::new(failure.board().clone(), None))?;
    Some(shrinker.run(usize::MAX, fails))
}

fn smallest_runaway(model: &dyn Solver, failure: &Failure) -> Option<Board> {
    let runs_away = |board: &Board| {
        let outcome = answer(model, board, RunMode::Search);
        outcome.is_ok_and(|outcome| Reply::of(&outcome) == Reply::Slow)
    };
    let is_very_long = |board: &Board| {
        model
            .growth(board)
            .as_ref()
            .is_some_and(Growth::is_very_long)
    };
    let shrink = |board: &Board, fails: &dyn Fn(&Board) -> bool| {
        Shrinker::new(board.clone(), Some(model)).run(usize::MAX, fails)
    };

    let others = varied(failure.board().rules())
        .iter()
        .filter(|board| runs_away(board));
    let has_a_queue = model.growth(failure.board()).is_some();
    let starts = [failure.board()].into_iter().chain(others);
    let starts = starts.take(if has_a_queue { STARTS } else { 2 });
    let mut shrunk = Vec::new();
    for start in starts {
        // Jumps go more easily while the queue need only be long, and it then grows as the rest move.
        let tests: [&dyn Fn(&Board) -> bool; 2] = [&runs_away, &is_very_long];
        let boards = tests
            .into_iter()
            .filter(|fails| fails(start))
            .map(|fails| shrink(start, fails));
        shrunk.extend(boards.filter(runs_away));
        if shrunk.iter().any(|board| board.jumps().len() <= FEW_JUMPS) {
            break;
        }
    }
    shrunk
        .into_iter()
        .min_by_key(|board| Size::new(board, Some(model)))
}
