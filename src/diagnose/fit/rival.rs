//! A built-in solver that might be a model of the one under test.

use super::record::{Record, Reply};
use crate::catalogue::{self, Entry};
use crate::faults::Model;
use crate::solver::{Growth, RunMode, Solver, answer};
use crate::{Board, Rules};

/// A program whose queue stays this short is quick in any language.
const SHORT_QUEUE: u64 = 3_000;

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "nearly all are the large kind")]
pub(super) enum Rival {
    /// A solver of the catalogue, such as an attempt.
    Listed(&'static Entry),
    Faults(Model),
}

impl Rival {
    fn solver(&self) -> &dyn Solver {
        match self {
            Rival::Listed(entry) => *entry,
            Rival::Faults(model) => model,
        }
    }

    fn reply(&self, board: &Board) -> Option<Reply> {
        let outcome = answer(self.solver(), board, RunMode::Search).ok()?;
        Some(Reply::of(&outcome))
    }

    /// What a program that works like this must reply, or `None` if that depends on its speed.
    pub(super) fn predicts(&self, board: &Board) -> Option<Reply> {
        match self.solver().growth(board) {
            Some(growth) if growth.endless || growth.peak > 4 * Growth::LIMIT => Some(Reply::Slow),
            Some(growth) if growth.peak > SHORT_QUEUE => None,
            _ => self.reply(board),
        }
    }

    /// How many plain searches a run of it is worth: counting a queue that grows takes far longer.
    pub(super) fn cost(&self, board: &Board) -> usize {
        self.solver().growth(board).map_or(1, |_| 10)
    }

    /// Whether a program that works like this could give this reply.
    pub(super) fn agrees(&self, board: &Board, reply: Reply) -> bool {
        self.agrees_or(board, reply, None)
    }

    /// The same, leaving open what is said where the search finds no way up.
    pub(super) fn agrees_where_it_arrives(&self, board: &Board, reply: Reply) -> bool {
        self.agrees_or(board, reply, Some(Reply::Number(-1)))
    }

    fn agrees_or(&self, board: &Board, reply: Reply, left_open: Option<Reply>) -> bool {
        match self.predicts(board) {
            Some(own) => own == reply || Some(own) == left_open,
            None => reply == Reply::Slow || self.reply(board) == Some(reply),
        }
    }

    pub(super) fn agrees_with(&self, record: &Record) -> bool {
        let mut replies = record.replies().iter();
        replies.all(|(board, reply)| self.agrees(board, *reply))
    }

    /// The names of its faults that are mistakes under these rules, in order of name.
    pub(super) fn mistakes(&self, rules: Rules) -> Vec<&'static str> {
        let Rival::Faults(model) = self else {
            return vec![self.clone().into_entry().name()];
        };
        let mut names: Vec<_> = model.mistakes(rules).map(|fault| fault.name).collect();
        names.sort_unstable();
        names
    }

    /// The number of its mistakes and habits.
    pub(super) fn size(&self) -> usize {
        match self {
            Rival::Listed(_) => 1,
            Rival::Faults(model) => model.parts().len(),
        }
    }

    pub(super) fn into_entry(self) -> &'static Entry {
        match self {
            Rival::Listed(entry) => entry,
            Rival::Faults(model) => catalogue::of_model(model),
        }
    }
}
