//! One count for each of many seeds.

use std::fmt;

/// Sorted, with `u64::MAX` for a search that gave up.
pub struct Trials(Vec<u64>);

pub const SEEDS: u64 = 100;

/// A search gives up after this many boards.
pub const MOST_BOARDS: u64 = 3_000;

/// One through uniform boards goes on longer, to be a fair baseline.
pub const MOST_UNIFORM_BOARDS: u64 = 100_000;

impl FromIterator<Option<u64>> for Trials {
    fn from_iter<I: IntoIterator<Item = Option<u64>>>(each_seed: I) -> Trials {
        let counts = each_seed.into_iter().map(|count| count.unwrap_or(u64::MAX));
        let mut counts: Vec<u64> = counts.collect();
        counts.sort_unstable();
        Trials(counts)
    }
}

impl Trials {
    pub fn median(&self) -> Option<u64> {
        let middle = self.0.get(self.0.len() / 2);
        middle.copied().filter(|&count| count != u64::MAX)
    }

    /// How many seeds had a count of at most this.
    pub fn within(&self, boards: u64) -> usize {
        self.0.partition_point(|&count| count <= boards)
    }
}

/// The median, or a dash.
impl fmt::Display for Trials {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.median() {
            Some(median) => median.fmt(f),
            None => f.write_str("—"),
        }
    }
}

/// Does the work for each item, with the items dealt out among the cores.
pub fn on_all_cores<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let share = |core| -> Vec<R> { items.iter().skip(core).step_by(cores).map(&work).collect() };
    std::thread::scope(|scope| {
        let threads = (0..cores).map(|core| scope.spawn(move || share(core).into_iter()));
        let threads: Vec<_> = threads.collect();
        let joined = threads.into_iter().map(|thread| thread.join());
        let mut shares: Vec<_> = joined
            .map(|share| share.expect("it does not panic"))
            .collect();
        (0..items.len())
            .filter_map(|at| shares[at % cores].next())
            .collect()
    })
}
