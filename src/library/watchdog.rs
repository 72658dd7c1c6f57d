//! Names the board that a closure is stuck on. A thread cannot be stopped, so that is all we can do.

use std::io::{self, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use crate::{Board, Jump, Rules};

/// How often the watchdog looks. A run that it sees twice has lasted at least this long.
const PATIENCE: Duration = Duration::from_secs(2);

/// The latest run of one thread. The board is kept in parts, so that a run allocates nothing.
#[derive(Default)]
struct LatestRun {
    number: u64,
    /// `None` once the run is over.
    rules_and_side: Option<(Rules, usize)>,
    jumps: Vec<Jump>,
}

/// Watches one thread from another, which ends when this is dropped.
struct Watchdog {
    latest: Arc<Mutex<LatestRun>>,
    _alive: Sender<()>,
}

thread_local! {
    static WATCHDOG: Watchdog = Watchdog::start();
}

/// Calls `solve`, and writes the board to standard error if that takes seconds.
pub(super) fn watched<T>(board: &Board, solve: impl FnOnce() -> T) -> T {
    WATCHDOG.with(|watchdog| {
        let mut run = lock(&watchdog.latest);
        run.number += 1;
        run.rules_and_side = Some((board.rules(), board.side()));
        board.jumps().clone_into(&mut run.jumps);
        drop(run);

        let result = solve();
        lock(&watchdog.latest).rules_and_side = None;
        result
    })
}

impl Watchdog {
    fn start() -> Watchdog {
        let (_alive, dropped) = mpsc::channel();
        let latest = Arc::<Mutex<LatestRun>>::default();
        let watched = Arc::clone(&latest);
        // Where no thread can be started, the closure runs unwatched.
        let _ = thread::Builder::new().spawn(move || {
            let (mut seen, mut named) = (0, 0);
            while dropped.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                let run = lock(&watched);
                let is_stuck = run.number == seen && run.number != named;
                if let Some((rules, side)) = run.rules_and_side.filter(|_| is_stuck) {
                    name(&Board::unchecked(rules, side, run.jumps.clone()));
                    named = run.number;
                }
                seen = run.number;
            }
        });
        Watchdog { latest, _alive }
    }
}

fn lock(latest: &Mutex<LatestRun>) -> MutexGuard<'_, LatestRun> {
    latest.lock().unwrap_or_else(PoisonError::into_inner)
}

fn name(board: &Board) {
    let message = format!(
        "\nladderdiff: the solver has not returned after {} seconds, and may be stuck on\n{}:\n\n{board}\n",
        PATIENCE.as_secs(),
        board.summary(),
    );
    // A test's harness would hold back `eprintln!` until the test ended.
    let _ = io::stderr().write_all(message.as_bytes());
}
