//! What a target does with a board. It uses only ladderdiff's public API, so you can copy it.
//!
//! libFuzzer aborts at a panic, so a find is shrunk, explained and saved first.

use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use ladderdiff::{Board, Outcome, Report, Verdict, catalogue, reference};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

/// Compares a function of yours with the reference.
///
/// # Panics
///
/// If it gets the board wrong.
pub fn solver<A: Into<Outcome>>(name: &str, board: &Board, solve: impl Fn(&Board) -> A + Sync) {
    let (first, clock) = (OnceLock::new(), OnceLock::new());
    let timed = |tried: &Board| {
        // Another board is tried only if ours has failed.
        if tried != board {
            clock.get_or_init(|| Clock::start(find(name, board, first.get())));
        }
        let _run = clock.get().map(Clock::time_a_run);
        let outcome: Outcome = solve(tried).into();
        first.get_or_init(|| outcome.clone());
        outcome
    };
    if let Some(finding) = ladderdiff::shrink(board, timed) {
        stop(name, &finding.explain(name, timed));
    }
}

/// A find as it stands before shrinking. A solver with no outcome has panicked.
fn find(name: &str, board: &Board, outcome: Option<&Outcome>) -> String {
    let right = Outcome::from(reference::fewest_rolls(board));
    let (verdict, its) = match outcome {
        Some(Outcome::Answer(number)) => (Verdict::WrongAnswer.to_string(), number.to_string()),
        Some(other) => (other.to_string(), "none".to_owned()),
        None => (Verdict::Crash.to_string(), "none".to_owned()),
    };
    format!("{board}\n{name}: {verdict} (its answer: {its}, right answer: {right})")
}

/// Compares a built-in solver with the reference.
///
/// # Panics
///
/// If it gets the board wrong.
pub fn attempt(name: &str, board: &Board) {
    let entry = catalogue::find(name).expect("a target is named after its solver");
    // `ladderdiff explain --artifact` counts on this.
    assert_eq!(board.rules(), entry.own_rules(), "the target's input type");
    if entry.solve(board) != reference::fewest_rolls(board).into() {
        // A built-in solver never hangs.
        cancel_timeout();
        stop(name, &entry.explain(board).expect("it has just failed"));
    }
}

/// The summary comes last, because libFuzzer's own lines push the rest off the screen.
fn stop(name: &str, report: &Report) -> ! {
    let saved = match report.save("reports") {
        Ok(saved) => saved.to_string(),
        Err(error) => format!("report: none ({error})"),
    };
    panic!(
        "\n{report}\n\n{name}: {}\n{saved}\n",
        report.finding().verdict()
    );
}

/// libFuzzer's `-timeout` is for one input, but shrinking and explaining a find run the solver
/// thousands of times inside that input.
fn cancel_timeout() {
    #[cfg(unix)]
    {
        unsafe extern "C" {
            // Safe to call with any number. Zero cancels the process's timer, which is libFuzzer's.
            safe fn alarm(seconds: u32) -> u32;
        }
        alarm(0);
    }
}

/// Times each run of a solver that has already failed, in place of libFuzzer.
struct Clock(Sender<Receiver<()>>);

impl Clock {
    const LIMIT: Duration = Duration::from_secs(10);

    /// Prints the find at once, in case the solver takes the process down on another board. If it
    /// hangs on one, the clock panics with the find.
    fn start(find: String) -> Clock {
        cancel_timeout();
        eprintln!("\n{find}\nShrinking it…");
        let (clock, runs) = mpsc::channel::<Receiver<()>>();
        thread::spawn(move || {
            for run in runs {
                let hangs = run.recv_timeout(Clock::LIMIT) == Err(RecvTimeoutError::Timeout);
                assert!(
                    !hangs,
                    "\nIt hung on the board above, so this find is not shrunk.\n{find}"
                );
            }
        });
        Clock(clock)
    }

    /// Times one run, which lasts until the result is dropped.
    fn time_a_run(&self) -> impl Sized {
        let (running, run) = mpsc::channel();
        let _ = self.0.send(run);
        running
    }
}

// libFuzzer starts from a few bytes and changes a few at a time, but a board that shows a rare fault
// takes hundreds of choices. So every other input is new from end to end. `docs/fuzzing.md` has
// the measurement. This applies to every target that uses this crate.
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    if rng.random() {
        return libfuzzer_sys::fuzzer_mutate(data, size, max_size);
    }
    rng.fill_bytes(&mut data[..max_size]);
    max_size
});
