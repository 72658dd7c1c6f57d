//! What a solver has said, board by board.

use std::collections::{HashMap, HashSet};

use crate::catalogue::Entry;
use crate::{Board, Outcome};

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
            Outcome::Answer(number) => Reply::Number(*number),
            Outcome::BadOutput(output) => last_number(output).map_or(Reply::Nothing, Reply::Number),
            Outcome::NoAnswer => Reply::Nothing,
            Outcome::Crash(_) => Reply::Crash,
            Outcome::Runaway | Outcome::TimeLimit | Outcome::MemoryLimit | Outcome::OutputLimit => {
                Reply::Slow
            }
        }
    }
}

/// The last whole number on the last line, as in `answer = 3`, `3 rolls.` or `3.0`.
fn last_number(output: &str) -> Option<i64> {
    let line = output.trim_end().lines().next_back()?;
    let mut words = line.rsplit(|it: char| !(it.is_ascii_digit() || it == '-' || it == '.'));
    let word = words.find(|word| word.contains(|it: char| it.is_ascii_digit()))?;
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    whole
        .parse()
        .ok()
        .filter(|_| fraction.trim_matches(['0', '.']).is_empty())
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Record {
    replies: Vec<(Board, Reply)>,
    places: HashMap<Board, usize>,
    /// Whether some number came with other output.
    pub(crate) prints_more: bool,
    /// The models that were last confirmed, which need not be sought again while they hold.
    pub(super) confirmed: Vec<&'static Entry>,
}

impl Record {
    /// Keeps the outcome, in place of any earlier one on this board.
    pub(crate) fn add(&mut self, board: &Board, outcome: &Outcome) -> Reply {
        let reply = Reply::of(outcome);
        self.prints_more |= matches!((outcome, reply), (Outcome::BadOutput(_), Reply::Number(_)));
        match self.places.get(board) {
            Some(&place) => self.replies[place].1 = reply,
            None => {
                self.places.insert(board.clone(), self.replies.len());
                self.replies.push((board.clone(), reply));
            }
        }
        reply
    }

    pub(crate) fn get(&self, board: &Board) -> Option<Reply> {
        Some(self.replies[*self.places.get(board)?].1)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_number_is_a_whole_one_on_the_last_line() {
        for output in [
            "at 5\n3\n",
            "answer=3",
            "3 rolls.",
            "It takes 3.",
            " 3",
            "3.0",
            "[1, 3]",
        ] {
            assert_eq!(last_number(output), Some(3), "{output}");
        }
        assert_eq!(last_number("result: -1"), Some(-1));
        for output in ["", "3\nNone", "Infinity", "3.5", "99999999999999999999"] {
            assert_eq!(last_number(output), None, "{output}");
        }
    }
}
