//! The parts of an explanation, put together.

use std::slice;

use super::believed::Believed;
use super::marked_line::MarkedLine;
use super::removal::{self, Removal};
use super::runaway::Runaway;
use super::{distances, lost_jump};
use crate::catalogue::Entry;
use crate::diagnose::OwnSearch;
use crate::oracle::{self, Failure};
use crate::reference::{self, Step};
use crate::solver::{RunMode, Solver};
use crate::{Board, Jump, Outcome};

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
    /// Whether `believed` was seen in a program's own run, whatever its model.
    pub(crate) is_watched: bool,
    pub(crate) runaway: Option<Runaway>,
    /// One entry for each jump, in the board's order.
    pub(crate) without_jump: Vec<Removal>,
    /// The one jump that the solver does not see, if that is established.
    pub(crate) lost_jump: Option<Jump>,
    /// For an attempt, the line to blame on this board.
    pub(crate) flaw: Option<MarkedLine>,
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
        let needs_proof = failure.expected < 0 || failure.outcome.is_too_low(failure.expected);
        let believed = match model {
            None => Believed::new(solver, failure),
            // The model gives the number where the solver printed more, or ran out of time.
            Some(model) => oracle::test(model, slice::from_ref(board), RunMode::Search)
                .unwrap_or_default()
                .and_then(|failure| Believed::new(model, &failure)),
        };
        let traced = model.map_or(solver, |model| model);
        Explanation {
            best_route: reference::best_route(board),
            reachable: needs_proof.then(|| distances::short_of_the_last_square(board)),
            model: model.map(Entry::name),
            lost_jump: (believed.as_ref())
                .and_then(|believed| lost_jump::find(traced, failure, believed)),
            believed,
            runaway: Runaway::new(traced, failure),
            without_jump: removal::of_each_jump(solver, failure),
            repair,
            ..Explanation::bare(failure)
        }
    }

    /// Puts what a program was seen to do in place of what its model does.
    pub(crate) fn with_own_search(self, own: &OwnSearch) -> Explanation {
        // A search that was stopped partway had chosen no route, and its furthest square is an accident.
        let has_ended = matches!(
            self.failure.outcome,
            Outcome::Answer(_) | Outcome::NoAnswer | Outcome::BadOutput(_)
        );
        let believed = || Believed::of(own.beliefs.clone(), &self.failure);
        Explanation {
            believed: (has_ended && !own.is_cut).then(believed),
            is_watched: true,
            ..self
        }
    }

    /// The model whose route this is, if it is not the solver's own.
    pub(crate) fn model_of_the_route(&self) -> Option<&'static str> {
        self.model.filter(|_| !self.is_watched)
    }

    /// One that claims nothing.
    pub(crate) fn bare(failure: &Failure) -> Explanation {
        Explanation {
            failure: failure.clone(),
            best_route: None,
            reachable: None,
            model: None,
            believed: None,
            is_watched: false,
            runaway: None,
            without_jump: Vec::new(),
            lost_jump: None,
            flaw: None,
            repair: None,
        }
    }

    pub(crate) fn board(&self) -> &Board {
        self.failure.board()
    }

    /// The solver's route. It is empty if that is not known.
    pub(crate) fn believed_route(&self) -> &[Step] {
        self.believed
            .as_ref()
            .map_or(&[], |believed| &believed.route)
    }
}
