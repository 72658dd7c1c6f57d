//! What every attempt's file declares.

use std::collections::VecDeque;

use super::flaw::{FailedRun, Flaw};
use crate::solver::{Growth, Trace};
use crate::{Board, Outcome, Rules, Verdict, reference};

/// A port, and what is known of it. The differential tests measure every claim.
pub(crate) struct Attempt {
    /// The name that the command line takes.
    pub(crate) name: &'static str,
    /// What it is, in one line.
    pub(crate) summary: &'static str,
    /// The rules that it was written for.
    pub(crate) own_rules: Rules,
    /// All its mistakes. It is sound under rules that none of these lists.
    pub(crate) flaws: &'static [Flaw],
    pub(crate) solve: fn(&Board, &mut Trace) -> Outcome,
    /// For one that can run away: the same search, with its queue counted.
    pub(crate) growth: Option<fn(&Board) -> Growth>,
    pub(crate) about: About,
}

impl Attempt {
    /// Where its code is, from the root of the repository.
    pub(crate) fn file(&self) -> String {
        format!("src/attempts/{}.rs", self.name.replace('-', "_"))
    }

    /// The flaw that makes it give this outcome on this board. `None` if the outcome is right, or
    /// if no flaw accounts for it.
    pub(crate) fn blame(&self, board: &Board, outcome: &Outcome) -> Option<&'static Flaw> {
        let run = FailedRun {
            board,
            outcome,
            expected: reference::expected(board),
            solve: self.solve,
        };
        if outcome.verdict(run.expected) == Verdict::Passed {
            return None;
        }
        let mut flaws = self.flaws.iter();
        flaws.find(|flaw| flaw.rules.contains(&board.rules()) && (flaw.explains)(&run))
    }
}

/// What a report says of an attempt, whatever the board.
pub(crate) struct About {
    /// How it works, for someone who has not seen the code.
    pub(crate) idea: &'static str,
    /// Why it is right, under the rules for which it is, in paragraphs.
    pub(crate) why_it_works: &'static [&'static str],
    /// Where it comes from, in words that can follow "It comes from".
    pub(crate) origin: &'static str,
    /// Whether we wrote it from a description, for want of the original code.
    pub(crate) is_reconstruction: bool,
    /// What its author believed.
    pub(crate) belief: &'static str,
    /// The text of its own file. A report lists `fn solve` from it.
    pub(crate) source: &'static str,
    /// A change to `fn solve` that makes it sound under all rules, as the lines of a unified diff,
    /// with `@@` between hunks and without the `FLAW` comments. `None` if it is sound, or if only
    /// another algorithm will do.
    pub(crate) patch: Option<&'static str>,
}

pub(super) const HACKERRANK_POST: &str = "a Korean blog post on HackerRank's problem, titled \"Snakes and Ladders: The Quickest Way Up\"";
pub(super) const BAEKJOON_POST: &str = "a Korean blog post on Baekjoon's problem, titled \
    \"[백준 16928] 뱀과 사다리 게임\" (Baekjoon 16928: The Snakes and Ladders Game)";

/// A queue of one entry, with room for a usual search. Growing it a step at a time would make
/// threads wait for each other inside the allocator.
pub(super) fn queue_of<T>(first: T) -> VecDeque<T> {
    let mut queue = VecDeque::with_capacity(56);
    queue.push_back(first);
    queue
}
