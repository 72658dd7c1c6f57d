//! Tries every board of a class, where a hunt would sample.

mod class;

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::interrupt;
use crate::oracle::{Failure, test};
use crate::shrink::Size;
use crate::solver::{RunMode, Solver};
use crate::threads::on_threads;
pub use class::Class;

/// The largest class that is attempted: about ten minutes of two cores for a typical solver.
pub(crate) const MOST_BOARDS: u64 = 1_000_000_000;

/// What a pass over a class found.
#[derive(Default)]
pub(crate) struct Tally {
    /// The whole class, unless Ctrl-C was pressed.
    pub(crate) boards: u64,
    pub(crate) failures: u64,
    smallest: Option<(Size, Failure)>,
}

impl Tally {
    pub(crate) fn smallest(self) -> Option<Failure> {
        self.smallest.map(|(_, failure)| failure)
    }

    fn keep_if_smallest(&mut self, found: Option<(Size, Failure)>) {
        let both = self.smallest.take().into_iter().chain(found);
        self.smallest = both.min_by(|one, other| one.0.cmp(&other.0));
    }
}

/// `progress` is told of each batch of boards tried.
pub(crate) fn exhaust(
    solver: &dyn Solver,
    class: Class,
    jobs: NonZeroUsize,
    progress: &(dyn Fn(u64) + Sync),
) -> Tally {
    const BATCH: u64 = 1 << 14;
    let shares = class.shares();
    let next_share = AtomicUsize::new(0);
    let parts = on_threads(jobs, || {
        let mut tally = Tally::default();
        let mut visit = |board: &_| {
            let Ok(found) = test(solver, std::slice::from_ref(board), RunMode::Search) else {
                return false;
            };
            if let Some(failure) = found {
                let runs_away = failure.verdict().is_out_of_time_or_memory();
                let size = Size::new(board, runs_away.then_some(solver));
                tally.failures += 1;
                tally.keep_if_smallest(Some((size, failure)));
            }
            tally.boards += 1;
            if tally.boards.is_multiple_of(BATCH) {
                progress(BATCH);
            }
            !interrupt::requested()
        };
        while let Some(&share) = shares.get(next_share.fetch_add(1, Relaxed))
            && class.for_each(share, &mut visit)
        {}
        tally
    });

    let mut whole = Tally::default();
    for part in parts {
        whole.boards += part.boards;
        whole.failures += part.failures;
        whole.keep_if_smallest(part.smallest);
    }
    whole
}
