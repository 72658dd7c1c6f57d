//! Runs one job on several threads.

use std::iter::{once, repeat_with};
use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::{self, ScopedJoinHandle};

/// The number of cores.
pub(crate) fn all_cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

/// Calls `work` on this thread and on up to `jobs - 1` more, and returns what each call returned.
/// The calls must share out the work themselves, so a thread that cannot be started is not missed.
pub(crate) fn on_threads<T: Send>(jobs: NonZeroUsize, work: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, &work).ok();
        let others: Vec<_> = (1..jobs.get()).map_while(spawn).collect();
        let ours = work();
        once(ours).chain(others.into_iter().map(joined)).collect()
    })
}

/// What the thread returned. Its panic becomes ours.
fn joined<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| resume_unwind(panic))
}

/// What `work` makes of each item, in the items' order.
pub(crate) fn map<T: Sync, U: Send>(
    jobs: NonZeroUsize,
    items: &[T],
    work: impl Fn(&T) -> U + Sync,
) -> Vec<U> {
    let next = AtomicUsize::new(0);
    let jobs = jobs.min(NonZeroUsize::new(items.len()).unwrap_or(NonZeroUsize::MIN));
    let shares = on_threads(jobs, || {
        let places = repeat_with(|| next.fetch_add(1, Relaxed));
        Vec::from_iter(places.map_while(|at| Some((at, work(items.get(at)?)))))
    });
    let mut results: Vec<(usize, U)> = shares.into_iter().flatten().collect();
    results.sort_by_key(|(at, _)| *at);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Does two things at once.
pub(crate) fn join<A, B: Send>(
    here: impl FnOnce() -> A,
    beside: impl FnOnce() -> B + Send,
) -> (A, B) {
    thread::scope(|scope| {
        let beside = scope.spawn(beside);
        (here(), joined(beside))
    })
}
