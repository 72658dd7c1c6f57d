//! The parts of an explanation, put together.

use std::slice;

use super::believed::Believed;
use super::distances;
use super::mistake::is_too_low;
use super::removal::{self, Removal};
use super::runaway::Runaway;
use crate::catalogue::Entry;
use crate::oracle::{self, Failure};
use crate::reference::{self, Step};
use crate::solver::{RunMode, Solver};
use crate::{Board, Jump};

/// An argument that a solver is wrong on a board, which a reader can check by hand.
#[derive(Clone, Debug)]
pub(crate) struct Explanation {
    pub(crate) failure: Failure,
    /// `None` if there is no way up.
    pub(crate) best_route: Option<Vec<Step>>,
    /// Entry `r` lists the squares that take exactly `r` rolls to reach, and no fewer. It stops
    /// one roll short of the right answer or, with no way up, when nothing is left to reach.
    /// `None` where the best route is proof enough.
    pub(crate) reachable: Option<Vec<Vec<usize>>>,
    /// The built-in solver whose route and queue these are, if they are not the solver's own.
    pub(crate) model: Option<&'static str>,
    pub(crate) believed: Option<Believed>,
    pub(crate) runaway: Option<Runaway>,
    /// One entry for each jump, in the board's order.
    pub(crate) without_jump: Vec<Removal>,
    pub(crate) repair: Option<String>,
}

impl Explanation {
    /// Runs the solver a few more times, to see what it believed and which jumps matter. A `model`
    /// stands in for a solver that we cannot see into.
    pub(crate) fn new(
        solver: &dyn Solver,
        failure: &Failure,
        model: Option<&'static Entry>,
        repair: Option<String>,
    ) -> Explanation {
        let board = failure.board();
        let needs_proof = failure.expected < 0 || is_too_low(failure);
        let believed = match model {
            None => Believed::new(solver, failure),
            // The model gives the number where the solver printed more, or ran out of time.
            Some(model) => oracle::test(model, slice::from_ref(board), RunMode::Search)
                .unwrap_or_default()
                .and_then(|failure| Believed::new(model, &failure)),
        };
        Explanation {
            failure: failure.clone(),
            best_route: reference::best_route(board),
            reachable: needs_proof.then(|| distances::short_of_the_last_square(board)),
            model: model.map(Entry::name),
            believed,
            runaway: Runaway::new(model.map_or(solver, |model| model), failure),
            without_jump: removal::of_each_jump(solver, failure),
            repair,
        }
    }

    pub(crate) fn board(&self) -> &Board {
        self.failure.board()
    }

    /// The solver's route. It is empty if that is not known.
    pub(crate) fn believed_route(&self) -> &[Step] {
        self.believed.as_ref().map_or(&[], |it| &it.route)
    }

    /// The one jump, if there is just one, that the solver seems not to see: it never takes it, and
    /// without it the solver's answer stays the same and is right.
    pub(crate) fn lost_jump(&self) -> Option<Jump> {
        let outcome = &self.failure.outcome;
        let tried = self.believed.as_ref().map_or(&[][..], |it| &it.tried);
        let is_lost = |removal: &&Removal| {
            outcome.number() == Some(removal.expected)
                && removal.outcome.as_ref() == Some(outcome)
                && tried.iter().all(|step| step.jump() != Some(removal.jump))
        };
        let mut lost = Vec::from_iter(self.without_jump.iter().filter(is_lost));
        if lost.len() > 1 {
            // A jump that it never gets to is not lost, but hidden behind one that is.
            lost.retain(|it| tried.iter().any(|step| step.landed == it.jump.start));
        }
        match lost[..] {
            [only] => Some(only.jump),
            _ => None,
        }
    }
}
