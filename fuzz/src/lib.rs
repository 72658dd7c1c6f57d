//! What a target does with a board. It uses only ladderdiff's public API, so you can copy it.
//!
//! libFuzzer aborts at a panic, so a find is shrunk, explained and saved first.

use ladderdiff::{Board, Outcome, Report, catalogue};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

/// Compares a function of yours with the reference.
///
/// # Panics
///
/// If it gets the board wrong.
pub fn solver<A: Into<Outcome>>(name: &str, board: &Board, solve: impl Fn(&Board) -> A + Sync) {
    if let Some(finding) = ladderdiff::shrink(board, &solve) {
        stop(name, &finding.explain(name, &solve));
    }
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
    if let Some(report) = entry.explain(board) {
        stop(name, &report);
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
