//! What was seen inside someone's program as it ran on one input. That outranks any model.

use std::collections::BTreeMap;

use crate::Board;
use crate::catalogue::Entry;
use crate::oracle::Failure;
use crate::solver::{Beliefs, Solver};

/// The default is for a program that we could not see into.
#[derive(Clone, Debug, Default)]
pub(crate) struct Watched {
    /// The user's file, unescaped.
    pub(crate) source: String,
    /// The one most to blame comes first.
    pub(crate) lines: Vec<Line>,
    pub(crate) search: Option<OwnSearch>,
}

/// A line to blame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// Counted from 1.
    pub(crate) number: usize,
    /// What it was seen to do. It may quote the user's names, unescaped.
    pub(crate) text: String,
}

/// A program's own search on one board.
#[derive(Clone, Debug)]
pub(crate) struct OwnSearch {
    pub(crate) beliefs: Beliefs,
    pub(crate) has_a_queue: bool,
    /// Whether it took any of the board's jumps by the rules.
    pub(crate) takes_a_jump: bool,
    /// Entry `r` has the squares that it got to by a route of `r` rolls, and how often it got to each.
    pub(crate) reached: Vec<BTreeMap<usize, usize>>,
    /// Whether we stopped it before it had ended.
    pub(crate) is_cut: bool,
}

impl Watched {
    pub(crate) fn numbers(&self) -> Vec<usize> {
        self.lines.iter().map(|line| line.number).collect()
    }

    /// The source of one of its lines.
    pub(crate) fn code(&self, line: &Line) -> &str {
        let code = self.source.lines().nth(line.number - 1);
        code.unwrap_or_default()
    }

    /// Whether the program works as this model does, as far as was seen. Two searches can give the
    /// same answers on every board, and get to them by other moves.
    pub(crate) fn bears_out(&self, model: &Entry, failure: &Failure) -> bool {
        let (Some(own), board) = (&self.search, failure.board()) else {
            return true;
        };
        let faults = model.faults(board, failure.verdict());
        let mut words = faults.iter().flat_map(|fault| [fault.flaw, fault.repair]);
        if !own.has_a_queue && words.any(|text| text.to_lowercase().contains("queue")) {
            return false;
        }
        let Some(its) = model.beliefs(board).filter(|_| !own.is_cut) else {
            return true;
        };
        let rolls_to = rolls_to_each(board, &its);
        // Searches differ harmlessly in how much of their last two rolls they make.
        let arrival = (own.reached.iter())
            .position(|squares| squares.keys().any(|&square| square >= board.last_square()));
        let arrivals = arrival.iter().chain(rolls_to.get(&board.last_square()));
        let end = arrivals.min().copied().unwrap_or(usize::MAX);
        let is_compared = |square, rolls| {
            (1..end.saturating_sub(1)).contains(&rolls) && board.jump_from(square).is_none()
        };
        // It may get to a square by other routes too: depth first, or after it has its answer.
        let does_as_much = rolls_to.iter().all(|(square, &rolls)| {
            let reached = own.reached.get(rolls);
            !is_compared(*square, rolls) || reached.is_some_and(|at| at.contains_key(square))
        });
        let goes_no_further = own.reached.iter().enumerate().all(|(rolls, squares)| {
            let mut compared = squares.keys().filter(|&&square| is_compared(square, rolls));
            compared
                .all(|square| (its.steps.iter()).any(|step| [step.from, step.to].contains(square)))
        });
        does_as_much && goes_no_further
    }
}

/// The fewest rolls with which these moves get to each square, made in this order.
fn rolls_to_each(board: &Board, beliefs: &Beliefs) -> BTreeMap<usize, usize> {
    let mut rolls = BTreeMap::from([(beliefs.start, 0)]);
    for step in &beliefs.steps {
        let is_a_jump = (board.jump_from(step.from)).is_some_and(|jump| jump.end == step.to);
        if let Some(before) = rolls.get(&step.from) {
            let after = before + usize::from(!is_a_jump);
            let fewest = rolls
                .entry(step.to.min(board.last_square()))
                .or_insert(after);
            *fewest = after.min(*fewest);
        }
    }
    rolls
}
