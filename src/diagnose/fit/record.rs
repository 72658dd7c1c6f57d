//! What a solver has said, board by board.

use std::collections::{HashMap, HashSet};
use std::iter::zip;
use std::slice;

use crate::catalogue::Entry;
use crate::oracle::{Failure, Oracle};
use crate::solver::RunMode;
use crate::{Board, Outcome, reference};

/// An outcome, less the details that depend on the language or the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Reply {
    /// Its answer, or the last number of an output that has more in it.
    Number(i64),
    /// It ended with no number.
    Nothing,
    Crash,
    /// It ran out of time or memory, or printed without end.
    Slow,
}

impl Reply {
    pub(crate) fn of(outcome: &Outcome) -> Reply {
        match outcome {
            Outcome::Answer(_) | Outcome::BadOutput(_) | Outcome::NoAnswer => {
                outcome.last_number().map_or(Reply::Nothing, Reply::Number)
            }
            Outcome::Crash(_) => Reply::Crash,
            Outcome::Runaway | Outcome::TimeLimit | Outcome::MemoryLimit | Outcome::OutputLimit => {
                Reply::Slow
            }
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Record {
    replies: Vec<(Board, Reply)>,
    /// In full, for each reply.
    outcomes: Vec<Outcome>,
    places: HashMap<Board, usize>,
    /// Whether some number came with other output.
    pub(crate) prints_more: bool,
    /// Whether it has run out of time or memory, on any input.
    pub(crate) has_run_out: bool,
    /// What the last fit found, which need not be sought again while it holds.
    pub(super) fitted: Option<Vec<&'static Entry>>,
    /// How many runs were questions, and what they took from the one budget for questions.
    pub(crate) questions: u64,
    pub(super) spent: u64,
}

impl Record {
    /// Of a solver that is known to get these boards right.
    pub(crate) fn of_passed(boards: impl Iterator<Item = Board>) -> Record {
        let mut record = Record::default();
        for board in boards {
            record.add(&board, &reference::expected(&board).into());
        }
        record
    }

    /// A solver that has run away once is likely to again, and is not waited for.
    pub(crate) fn mode(&self) -> RunMode {
        match self.has_run_out {
            true => RunMode::ShortLimit,
            false => RunMode::Search,
        }
    }

    /// Keeps the outcome, in place of any earlier one on this board.
    pub(crate) fn add(&mut self, board: &Board, outcome: &Outcome) -> Reply {
        let reply = Reply::of(outcome);
        self.prints_more |= matches!((outcome, reply), (Outcome::BadOutput(_), Reply::Number(_)));
        self.has_run_out |= reply == Reply::Slow;
        match self.places.get(board) {
            Some(&place) => {
                (self.replies[place].1, self.outcomes[place]) = (reply, outcome.clone())
            }
            None => {
                self.places.insert(board.clone(), self.replies.len());
                self.replies.push((board.clone(), reply));
                self.outcomes.push(outcome.clone());
            }
        }
        reply
    }

    pub(crate) fn get(&self, board: &Board) -> Option<Reply> {
        Some(self.replies[*self.places.get(board)?].1)
    }

    /// Each board that the solver got wrong.
    pub(crate) fn failures(&self) -> impl Iterator<Item = Failure> {
        zip(&self.replies, &self.outcomes).filter_map(|((board, _), outcome)| {
            Oracle::Reference.compare(slice::from_ref(board), slice::from_ref(outcome))
        })
    }

    pub(crate) fn replies(&self) -> &[(Board, Reply)] {
        &self.replies
    }

    pub(crate) fn distinct_numbers(&self) -> usize {
        let replies = self.replies.iter().map(|(_, reply)| reply);
        let numbers = replies.filter(|reply| matches!(reply, Reply::Number(_)));
        numbers.collect::<HashSet<_>>().len()
    }
}
