//! The boards that a solver is asked about. They depend on no seed of the user's.

use std::sync::OnceLock;

use crate::generate::{Generator, Sequence, boards, novel_boards};
use crate::{Board, Rules};

type ForEachJudge = [OnceLock<Vec<Board>>; Rules::ALL.len()];

/// A few hundred boards, as unlike one another as can be.
pub(crate) fn varied(rules: Rules) -> &'static [Board] {
    static BOARDS: ForEachJudge = [const { OnceLock::new() }; _];
    BOARDS[rules as usize].get_or_init(|| {
        let mut uniform = Sequence::new(Generator::Uniform, rules, 0);
        let mut novel = novel_boards(Generator::Mix, rules, 0);
        let board = |index| match index % 4 {
            3 => Some(uniform.nth(index).clone()),
            _ => novel.next(),
        };
        (0..400).filter_map(board).collect()
    })
}

/// A few thousand, among which to look for one that tells models apart.
pub(super) fn plentiful(rules: Rules) -> &'static [Board] {
    static BOARDS: ForEachJudge = [const { OnceLock::new() }; _];
    BOARDS[rules as usize].get_or_init(|| {
        let more = boards(Generator::Mix, rules, 1).take(2_000);
        varied(rules).iter().cloned().chain(more).collect()
    })
}
