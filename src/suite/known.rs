//! The known faults, and what it takes to catch one.

use crate::catalogue::{self, Entry};
use crate::generate::{Generator, Sequence};
use crate::shrink::Shrinker;
use crate::solver::{Growth, RunMode, Solver};
use crate::{Board, Rules, Verdict, oracle};

/// A runaway counts as caught only if its queue is this many times what 512 MB holds, so that a
/// program with smaller entries, or a judge with more memory, fails too.
const MARGIN: u64 = 16;

/// Far more boards of the mix than any known fault needs.
const MOST_BOARDS: u64 = 1_000_000;

const MOST_SHRINK_RUNS: usize = 2_000;

/// The attempts and faults that can fail under these rules.
pub(super) fn known_faults(rules: Rules) -> impl Iterator<Item = &'static Entry> {
    let all = catalogue::attempts().chain(catalogue::faults());
    all.filter(move |entry| !entry.is_sound(rules))
}

/// Whether the solver fails this input in any way.
pub(super) fn fails(entry: &Entry, input: &[Board]) -> bool {
    verdict(entry, input) != Verdict::Passed
}

fn verdict(entry: &Entry, input: &[Board]) -> Verdict {
    let failure = oracle::test(entry, input, RunMode::Search).expect("a port always runs");
    failure.map_or(Verdict::Passed, |failure| failure.verdict())
}

/// Whether the board would fail a program with this fault on any judge. A solver that is known
/// for running away has to do that, since a wrong answer from it comes of another mistake.
pub(super) fn surely_fails(entry: &Entry, board: &Board) -> bool {
    let is_certain = |growth: Growth| growth.endless || growth.peak / MARGIN > Growth::LIMIT;
    match verdict(entry, std::slice::from_ref(board)) {
        Verdict::Passed => false,
        Verdict::Runaway => entry.growth(board).is_none_or(is_certain),
        _ => entry.usual_verdict(board.rules()) != Some(Verdict::Runaway),
    }
}

/// The first board of the seed's mix that the solver surely fails.
pub(super) fn search(entry: &Entry, rules: Rules, seed: u64) -> Option<Board> {
    let mut boards = Sequence::new(Generator::Mix, rules, seed);
    let index = (0..MOST_BOARDS).find(|&index| surely_fails(entry, boards.nth(index)))?;
    Some(boards.nth(index).clone())
}

/// Shrinks a board for as long as every one of these solvers surely fails it.
pub(super) fn shrink(board: Board, entries: &[&Entry]) -> Board {
    let catches_all = |board: &Board| entries.iter().all(|entry| surely_fails(entry, board));
    Shrinker::new(board, None).run(MOST_SHRINK_RUNS, catches_all)
}
