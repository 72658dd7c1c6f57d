//! The boards that it takes to find a flawed solver, over many seeds.

use std::fmt;

use ladderdiff::catalogue::Entry;
use ladderdiff::internals::on_all_cores;
use ladderdiff::{Board, Rules, reference};

use crate::faults::RareFault;

pub const SEEDS: u64 = 100;

/// A search gives up after this many boards.
pub const MOST_BOARDS: u64 = 3_000;

/// A solver of the catalogue, or a rare fault.
pub trait Flawed: Sync {
    /// The first rule set under which it can fail.
    fn rules(&self) -> Option<Rules>;
    fn fails(&self, board: &Board) -> bool;
}

impl Flawed for &Entry {
    fn rules(&self) -> Option<Rules> {
        Rules::ALL
            .iter()
            .copied()
            .find(|&rules| !self.is_sound(rules))
    }

    fn fails(&self, board: &Board) -> bool {
        self.solve(board) != reference::fewest_rolls(board).into()
    }
}

impl Flawed for RareFault {
    fn rules(&self) -> Option<Rules> {
        Some(self.rules)
    }

    fn fails(&self, board: &Board) -> bool {
        RareFault::fails(self, board)
    }
}

/// For each solver, the boards to its first failure among the first `most` of each seed. The solvers
/// share a seed's boards, which cost more than they do.
pub fn trials<B: Iterator<Item = Board>>(
    solvers: &[impl Flawed],
    seeds: u64,
    most: u64,
    boards: impl Fn(Rules, u64) -> B + Sync,
) -> Vec<Trials> {
    let by_seed = on_all_cores(&Vec::from_iter(0..seeds), |&seed| {
        let mut counts = vec![u64::MAX; solvers.len()];
        for &rules in Rules::ALL {
            let mut left = Vec::from_iter(0..solvers.len());
            left.retain(|&at| solvers[at].rules() == Some(rules));
            for (count, board) in (1..=most).zip(boards(rules, seed)) {
                let caught = left.extract_if(.., |at| solvers[*at].fails(&board));
                caught.for_each(|at| counts[at] = count);
                if left.is_empty() {
                    break;
                }
            }
        }
        counts
    });
    let of = |at: usize| Trials::new(by_seed.iter().map(|counts| counts[at]));
    (0..solvers.len()).map(of).collect()
}

/// One count for each seed, sorted, with `u64::MAX` for a search that gave up.
pub struct Trials(Vec<u64>);

impl Trials {
    pub fn new(counts: impl Iterator<Item = u64>) -> Trials {
        let mut counts = Vec::from_iter(counts);
        counts.sort_unstable();
        Trials(counts)
    }

    /// How many seeds had a count of at most this.
    pub fn within(&self, boards: u64) -> usize {
        self.0.partition_point(|&count| count <= boards)
    }
}

/// The median, or a dash.
impl fmt::Display for Trials {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.get(self.0.len() / 2) {
            None | Some(&u64::MAX) => f.write_str("—"),
            Some(median) => median.fmt(f),
        }
    }
}
