//! A Rust closure as a solver. Its panics are outcomes like any other.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use super::watchdog::watched;
use crate::solver::{NotRun, Run, RunMode, Solver};
use crate::{Board, Outcome};

pub(super) struct Closure<F>(pub(super) F);

thread_local! {
    /// `Some` while this thread runs a closure. A panic leaves its message here.
    static PANIC: RefCell<Option<String>> = const { RefCell::new(None) };
}

impl<F: Fn(&Board) -> A + Sync, A: Into<Outcome>> Solver for Closure<F> {
    fn run(&self, cases: &[Board], _: RunMode) -> Result<Run, NotRun> {
        Ok(Run::of_each(cases, |board| {
            watched(board, || caught(|| (self.0)(board).into()))
        }))
    }

    /// A panic's message begins "panicked at FILE:LINE:COLUMN:".
    fn place(&self, _: &[Board], outcome: &Outcome, _: RunMode) -> Option<String> {
        let Outcome::Crash(message) = outcome else {
            return None;
        };
        let place = message.lines().next()?.strip_prefix("panicked ")?;
        Some(place.trim_end_matches(':').to_owned())
    }
}

fn caught(solve: impl Fn() -> Outcome) -> Outcome {
    record_panics();
    let outer = PANIC.replace(Some(String::new()));
    let result = panic::catch_unwind(AssertUnwindSafe(solve));
    let message = PANIC.replace(outer).filter(|message| !message.is_empty());
    result.unwrap_or_else(|_| Outcome::Crash(message.unwrap_or_else(|| "panicked".to_owned())))
}

/// Keeps a closure's panics off the terminal, where shrinking would print hundreds. Every other
/// panic still goes to the hook that was there before.
fn record_panics() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let previous = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let record = |slot: &RefCell<Option<String>>| {
                let mut slot = slot.borrow_mut();
                slot.as_mut().map(|message| *message = info.to_string())
            };
            if !matches!(PANIC.try_with(record), Ok(Some(()))) {
                previous(info);
            }
        }));
    });
}
