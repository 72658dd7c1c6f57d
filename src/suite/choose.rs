//! Chooses a suite's cases: a few small boards that catch the known faults, and then extreme and
//! varied ones for the faults that nobody has thought of.

use super::known::{self, known_faults, surely_fails};
use super::measures::Measured;
use crate::catalogue::Entry;
use crate::generate::{self, Generator, most_novel};
use crate::shrink::Size;
use crate::{Board, Rules, board, reference};

const CASES: usize = 50;

/// The boards of the mix that a suite is chosen from.
const POOL: usize = 10_000;

/// How many of those are tried on every known fault.
pub(super) const TRIED: usize = 1_000;

pub struct Suite {
    pub(crate) rules: Rules,
    pub(crate) seed: u64,
    pub cases: Vec<Case>,
}

pub struct Case {
    /// Its number, and what it is about.
    pub(crate) name: String,
    pub boards: Vec<Board>,
    pub(crate) catches: Vec<&'static Entry>,
}

impl Case {
    pub(super) fn input(&self) -> String {
        board::write::input(&self.boards)
    }

    pub(super) fn answers(&self) -> Vec<String> {
        let answer = |board| reference::expected(board).to_string();
        self.boards.iter().map(answer).collect()
    }
}

impl Suite {
    pub fn new(rules: Rules, seed: u64) -> Suite {
        let pool = pool(rules, seed, POOL);
        let faults = Vec::from_iter(known_faults(rules));
        let measured = Measured::new(&pool);
        let max_cases = rules.judge().max_cases;
        let room = CASES - usize::from(max_cases > 1);

        let mut cover = cover(&faults, &pool[..TRIED], rules, seed);
        cover.sort_by_cached_key(|(board, _)| Size::new(board, None));
        let named = (cover.into_iter())
            .map(|(board, caught)| (board, format!("catches-{}", caught[0].name())));
        let (mut boards, mut names): (Vec<Board>, Vec<String>) = named.unzip();
        for extreme in measured.extremes().map(|at| &pool[at]) {
            if !boards.contains(extreme) {
                boards.push(extreme.clone());
            }
        }
        let more = room.saturating_sub(boards.len());
        boards.extend(most_novel(&pool, &boards, more));
        boards.truncate(room);
        let for_unknown_faults = &mut boards[names.len().min(room)..];
        for_unknown_faults.sort_by_cached_key(|board| Size::new(board, None));
        names.extend(for_unknown_faults.iter().map(|board| measured.name(board)));

        let mut inputs: Vec<Vec<Board>> = boards.iter().map(|board| vec![board.clone()]).collect();
        if max_cases > 1 {
            // Large boards before small ones, so that whatever a program fails to clear gets in the way.
            let spread = boards.into_iter().rev().step_by(room.div_ceil(max_cases));
            inputs.push(spread.collect());
            names.push("several-boards-in-one-input".to_owned());
        }
        let cases = (1..).zip(names).zip(inputs);
        let cases = cases.map(|((number, name), boards)| Case {
            name: format!("{number:02}-{name}"),
            catches: (known_faults(rules).filter(|entry| known::fails(entry, &boards))).collect(),
            boards,
        });
        let cases = cases.collect();
        Suite { rules, seed, cases }
    }
}

/// The first boards of the seed's mix.
pub(super) fn pool(rules: Rules, seed: u64, boards: usize) -> Vec<Board> {
    generate::boards(Generator::Mix, rules, seed)
        .take(boards)
        .collect()
}

/// Boards that together catch these faults, the best first. Each comes with the faults that no
/// board before it catches, the rarest first.
///
/// It is a greedy set cover: the next board is the one that catches the most new faults for its
/// number of jumps. It is then shrunk.
pub(super) fn cover(
    faults: &[&'static Entry],
    pool: &[Board],
    rules: Rules,
    seed: u64,
) -> Vec<(Board, Vec<&'static Entry>)> {
    let caught_by = |entry| Vec::from_iter(pool.iter().map(|board| surely_fails(entry, board)));
    let mut left = Vec::from_iter(faults.iter().map(|&entry| (entry, caught_by(entry))));
    left.sort_by_cached_key(|(_, caught)| caught.iter().filter(|&&is_caught| is_caught).count());
    let mut by_rarity = Vec::from_iter(left.iter().map(|(entry, _)| *entry));

    let mut chosen = Vec::new();
    while let Some(&(rarest, _)) = left.first() {
        let worth = |at: usize| {
            let caught = left.iter().filter(|(_, caught)| caught[at]).count();
            1_000 * caught / (4 + pool[at].jumps().len())
        };
        let best = (0..pool.len()).max_by_key(|&at| worth(at));
        let board = match best.filter(|&at| worth(at) > 0) {
            Some(at) => Some(pool[at].clone()),
            None => known::search(rarest, rules, seed),
        };
        let Some(board) = board else {
            left.remove(0);
            continue;
        };
        let entries = left.iter().map(|(entry, _)| *entry);
        let caught = Vec::from_iter(entries.filter(|entry| surely_fails(entry, &board)));
        let board = known::shrink(board, &caught);
        left.retain(|(entry, _)| !surely_fails(entry, &board));
        chosen.push(board);
    }
    // The others may catch all that a board was chosen for.
    for at in (0..chosen.len()).rev() {
        let catchers = |entry| (chosen.iter()).filter(move |board| surely_fails(entry, board));
        let needs_it = |&entry| surely_fails(entry, &chosen[at]) && catchers(entry).count() == 1;
        if !faults.iter().any(needs_it) {
            chosen.remove(at);
        }
    }
    let with_its_faults = |board| {
        let caught = by_rarity.extract_if(.., |entry| surely_fails(entry, &board));
        let caught = caught.collect();
        (board, caught)
    };
    chosen.into_iter().map(with_its_faults).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::solver::{Growth, Solver};
    use crate::{Outcome, Verdict};

    fn catches_every_fault(rules: Rules, seed: u64) {
        let cases = Suite::new(rules, seed).cases;
        let inputs: HashSet<_> = cases.iter().map(|case| &case.boards).collect();
        assert_eq!((cases.len(), inputs.len()), (CASES, CASES));
        let boards = || cases.iter().flat_map(|case| &case.boards);
        for entry in known_faults(rules) {
            let is_wide = |queue: Growth| queue.endless || queue.peak > 10 * Growth::LIMIT;
            let fails = |board| match entry.usual_verdict(rules) {
                Some(Verdict::Runaway) => {
                    entry.solve(board) == Outcome::Runaway
                        && entry.growth(board).is_none_or(is_wide)
                }
                _ => entry.solve(board) != reference::expected(board).into(),
            };
            assert!(boards().any(fails), "{entry:?}, {rules}, seed {seed}");
        }
    }

    #[test]
    #[ignore = "slow"]
    fn any_seed_catches_every_fault_and_each_runaway_by_a_wide_margin() {
        for &rules in Rules::ALL {
            (1..=4).for_each(|seed| catches_every_fault(rules, seed));
        }
    }

    #[test]
    fn a_fault_that_the_pool_misses_is_searched_for() {
        let faults = Vec::from_iter(known_faults(Rules::Baekjoon));
        let boards = cover(&faults, &[], Rules::Baekjoon, 0);
        for entry in faults {
            let catches =
                |(board, _): &(Board, _)| known::fails(entry, std::slice::from_ref(board));
            assert!(boards.iter().any(catches), "{entry:?}");
        }
    }
}
