//! Chooses the boards worth a program's time.
//!
//! A run costs a thousand times what a board does, so each board that is run is the most novel of
//! several candidates. Novelty depends on the features of the game alone, and on no solver.

use std::collections::{BinaryHeap, HashMap};

use super::features::{Feature, features};
use super::generator::Generator;
use super::sequence;
use crate::{Board, Rules};

/// How many boards compete for each one that is given.
const CANDIDATES: usize = 20;

/// Past this many boards little is new, and choosing would only cost time.
const MOST_CHOSEN: u64 = 1_000;

/// How many of the boards chosen so far have each feature.
#[derive(Default)]
struct Seen(HashMap<Feature, u32>);

impl Seen {
    fn add(&mut self, features: &[Feature]) {
        for &feature in features {
            *self.0.entry(feature).or_default() += 1;
        }
    }

    /// Rare features count for the most. Whole numbers keep the order the same on every machine.
    fn novelty(&self, features: &[Feature]) -> u64 {
        let times = |feature| u64::from(self.0.get(feature).copied().unwrap_or(0));
        let worth = |feature| (1 << 32) / (1 + times(feature)).pow(2);
        features.iter().map(worth).sum()
    }
}

/// Up to `count` more boards of a pool, each the most novel beside all those before it.
pub(crate) fn most_novel(pool: &[Board], chosen: &[Board], count: usize) -> Vec<Board> {
    let mut seen = Seen::default();
    chosen.iter().for_each(|board| seen.add(&features(board)));
    // A board's novelty only falls, so its last score is a bound, and few need scoring again.
    let bounds = (0..pool.len()).map(|at| (u64::MAX, at, features(&pool[at])));
    let mut bounds = BinaryHeap::from_iter(bounds);
    let mut boards = Vec::new();
    while boards.len() < count
        && let Some((bound, at, features)) = bounds.pop()
    {
        let novelty = seen.novelty(&features);
        if novelty < bound {
            bounds.push((novelty, at, features));
        } else if !chosen.contains(&pool[at]) && !boards.contains(&pool[at]) {
            seen.add(&features);
            boards.push(pool[at].clone());
        }
    }
    boards
}

/// An endless sequence of boards, fixed by the seed.
pub fn novel_boards(generator: Generator, rules: Rules, seed: u64) -> impl Iterator<Item = Board> {
    let (mut boards, mut seen) = (sequence::boards(generator, rules, seed), Seen::default());
    (1..).filter_map(move |given: u64| {
        // Someone who names a generator wants its boards as they come. Every fourth of the mix is
        // taken that way too, so that what no feature describes is still tried.
        if generator != Generator::Mix || given > MOST_CHOSEN || given.is_multiple_of(4) {
            return boards.next();
        }
        let candidates = boards.by_ref().take(CANDIDATES);
        let described = candidates.map(|board| (features(&board), board));
        let (features, board) = described.max_by_key(|(features, _)| seen.novelty(features))?;
        seen.add(&features);
        Some(board)
    })
}
