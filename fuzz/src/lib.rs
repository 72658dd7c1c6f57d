//! What a target does with a board. It uses only ladderdiff's public API, so you can copy it.
//!
//! libFuzzer aborts at a panic, so a find is shrunk, explained and saved first.

use ladderdiff::{Board, Outcome, Report, catalogue};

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
