//! What is known to be wrong with an attempt, and how to tell which flaw a failure comes from.

use std::fmt;

use crate::solver::{Beliefs, Trace};
use crate::{Board, Jump, Outcome, Rules, Verdict, reference};

/// One mistake, on one line. Two flaws of an attempt are the same if their summaries are.
pub(crate) struct Flaw {
    /// A few words that can follow "it". The comment above the flawed line begins with
    /// `// FLAW: it` and these words, which is how a report finds that line.
    pub(crate) summary: &'static str,
    /// The rules under which it shows.
    pub(crate) rules: &'static [Rules],
    /// The verdict that it usually gets.
    pub(crate) verdict: Verdict,
    /// Whether it accounts for a failure that none of the flaws listed before it does.
    pub(super) explains: fn(&FailedRun) -> bool,
    /// What goes wrong, in a few sentences.
    pub(crate) text: &'static str,
    /// The repair, in one.
    pub(crate) repair: &'static str,
}

impl PartialEq for Flaw {
    fn eq(&self, other: &Flaw) -> bool {
        self.summary == other.summary
    }
}

impl Eq for Flaw {}

impl fmt::Debug for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Flaw").field(&self.summary).finish()
    }
}

/// An attempt on a board that it gets wrong.
pub(super) struct FailedRun<'a> {
    pub(super) board: &'a Board,
    pub(super) outcome: &'a Outcome,
    pub(super) expected: i64,
    pub(super) solve: fn(&Board, &mut Trace) -> Outcome,
}

impl FailedRun<'_> {
    /// Runs the attempt again, to record its moves.
    pub(super) fn beliefs(&self) -> Option<Beliefs> {
        let mut trace = Trace::recording();
        (self.solve)(self.board, &mut trace);
        trace.into_beliefs()
    }

    pub(super) fn is_too_low(&self) -> bool {
        self.outcome.is_too_low(self.expected)
    }

    /// Whether taking a second jump, where the first ends on one, accounts for its answer: that is
    /// too low, or it would be right in a game that had such a rule.
    pub(super) fn comes_of_chained_jumps(&self) -> bool {
        let board = self.board;
        let end_of_chain = |jump: Jump| {
            let chain = std::iter::successors(Some(jump), |jump| board.jump_from(jump.end));
            match chain.take(board.jumps().len() + 1).enumerate().last() {
                Some((taken, last)) if taken < board.jumps().len() => last.end,
                // A chain that goes round for ever is a dead end.
                _ => 1,
            }
        };
        let if_chained = || reference::expected(&board.with_ends(end_of_chain));
        self.is_too_low() || self.outcome.number() == Some(if_chained())
    }
}
