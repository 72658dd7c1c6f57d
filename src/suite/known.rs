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
pub(crate) fn known_faults(rules: Rules) -> impl Iterator<Item = &'static Entry> {
    let all = catalogue::attempts().chain(catalogue::faults());
    all.filter(move |entry| !entry.is_sound(rules))
}

/// Whether the solver fails this input in any way.
pub(crate) fn fails(entry: &Entry, input: &[Board]) -> bool {
    verdict(entry, input) != Verdict::Passed
}

fn verdict(entry: &Entry, input: &[Board]) -> Verdict {
    let failure = oracle::test(entry, input, RunMode::Search).expect("a port always runs");
    failure.map_or(Verdict::Passed, |failure| failure.verdict())
}

/// One way in which a known fault fails. A suite has a board for each, because a solver that both
/// runs away and gives wrong answers stands for two mistakes.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub(super) entry: &'static Entry,
    verdict: Verdict,
}

impl Target {
    pub(super) fn all_of(entry: &'static Entry, rules: Rules) -> impl Iterator<Item = Target> {
        let verdicts = entry.flaws(rules).map(|flaw| flaw.verdict);
        verdicts.map(move |verdict| Target { entry, verdict })
    }

    pub(super) fn is_caught_by(self, board: &Board) -> bool {
        let is_certain = |growth: Growth| growth.endless || growth.peak / MARGIN > Growth::LIMIT;
        verdict(self.entry, std::slice::from_ref(board)) == self.verdict
            && (self.verdict != Verdict::Runaway || self.entry.growth(board).is_none_or(is_certain))
    }

    /// The first board of the seed's mix that catches it.
    pub(super) fn search(self, rules: Rules, seed: u64) -> Option<Board> {
        let mut boards = Sequence::new(Generator::Mix, rules, seed);
        let index = (0..MOST_BOARDS).find(|&index| self.is_caught_by(boards.nth(index)))?;
        Some(boards.nth(index).clone())
    }
}

/// Shrinks a board for as long as it still catches every one of these.
pub(super) fn shrink(board: Board, targets: &[Target]) -> Board {
    let catches_all = |board: &Board| targets.iter().all(|target| target.is_caught_by(board));
    Shrinker::new(board, None).run(MOST_SHRINK_RUNS, catches_all)
}

pub(crate) fn small_failing_board(entry: &'static Entry, rules: Rules, seed: u64) -> Option<Board> {
    Target::all_of(entry, rules).find_map(|it| Some(shrink(it.search(rules, seed)?, &[it])))
}
