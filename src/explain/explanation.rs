//! The parts of an explanation, put together.

use std::slice;

use super::believed::Believed;
use super::marked_line::MarkedLine;
use super::removal::{self, Removal};
use super::runaway::Runaway;
use crate::catalogue::Entry;
use crate::diagnose::OwnSearch;
use crate::oracle::{self, Failure};
use crate::reference::{self, Distances, Step};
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
        let traced = model.map_or(solver, |model| model);
        // The model gives the number where the solver printed more, or ran out of time.
        let traced_failure = match model {
            None => Some(failure.clone()),
            Some(_) => {
                oracle::test(traced, slice::from_ref(board), RunMode::Search).unwrap_or(None)
            }
        };
        let believed =
            traced_failure.and_then(|its| Some(Believed::new(traced.beliefs(board)?, &its)));
        Explanation {
            best_route: reference::best_route(board),
            reachable: needs_proof.then(|| reachable(board)),
            model: model.map(Entry::name),
            lost_jump: (believed.as_ref())
                .and_then(|believed| removal::lost_jump(traced, failure, believed)),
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
        let believed = || Believed::new(own.beliefs.clone(), &self.failure);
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
        self.believed.as_ref().map_or(&[], |its| &its.route)
    }

    /// The moves that feed a runaway's queue, if any do.
    pub(crate) fn feeding_loop(&self) -> &[Step] {
        self.runaway.as_ref().map_or(&[], |its| &its.feeding_loop)
    }
}

fn reachable(board: &Board) -> Vec<Vec<usize>> {
    let (map, squares) = (Distances::of(board), 1..=board.last_square());
    let layer = |rolls| Vec::from_iter(squares.clone().filter(|&at| map.to_stand(at) == rolls));
    let layers = (0..map.best()).map(layer);
    layers.take_while(|new| !new.is_empty()).collect()
}
