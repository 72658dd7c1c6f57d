//! The results of many programs, some of which may not have run.

use std::path::Path;

use crate::cli::Exit;
use crate::cli::results::{self, SolverResult};
use crate::interrupt;
use crate::text::{counted, cut_short, one_line};

/// A failure comes first, then a program that does not build, then a file that was refused.
pub(super) fn exit(results: &[SolverResult]) -> Exit {
    let mut order = [Exit::Found, Exit::CannotRun, Exit::Refused].into_iter();
    let worst = order.find(|&exit| results.iter().any(|result| result.exit() == exit));
    worst.unwrap_or(Exit::Done)
}

pub(super) fn text(
    results: &[SolverResult],
    given: usize,
    seed: Option<u64>,
    out: &Path,
) -> String {
    let rows = results.iter().map(|result| {
        let board = match (&result.report, &result.error) {
            (Some(report), _) => results::short_summary(report.counterexample.failure.board()),
            (None, Some(_)) => String::new(),
            (None, None) => format!("({} right)", counted(result.boards, "board")),
        };
        let (name, verdict) = (result.solver.clone(), result.verdict_name().to_owned());
        vec![name, verdict, board, fault(result).unwrap_or_default()]
    });
    let mut text = results::table(&["file", "verdict", "board", "fault"], rows);
    let passed = results.iter().filter(|result| result.exit() == Exit::Done);
    let programs = counted(results.len(), "program");
    text += &format!("\n{} of {programs} passed.\n", passed.count());
    if interrupt::requested() {
        let left = counted(given - results.len(), "program");
        text += &format!("Interrupted, with {left} still to check.\n");
    }
    text.extend(seed.map(|seed| format!("Seed {seed}.\n")));
    if results.iter().any(|result| result.report.is_some()) {
        let out = one_line(&out.to_string_lossy());
        text += &format!("The reports are in {out}, with an index that groups them by fault.\n");
    }
    if results.iter().any(|result| result.error.is_some()) {
        text += "Check a file alone to see in full why it did not run.\n";
    }
    text
}

/// What is wrong with a program, or with its pass, in a few words.
fn fault(result: &SolverResult) -> Option<String> {
    if let Some(error) = &result.error {
        // A compiler's first error says more than our line above it.
        let message = error.to_string();
        let mut lines = message.lines();
        let first = lines.next()?;
        let gist = lines.find(|line| line.contains("rror")).unwrap_or(first);
        return Some(cut_short(gist.trim(), 80));
    }
    let program = result.program.as_ref()?;
    let words = match &result.report {
        None if program.sanitizer.is_some() => "undefined behaviour",
        None if program.is_hardly_searched => "too slow for a search",
        None => return None,
        Some(_) if program.is_only_a_sample => "it solves no judge's samples",
        Some(report) if report.counterexample.varies => "its answers vary",
        Some(report) if report.counterexample.failure.cases.len() > 1 => {
            "it fails only on several cases in one run"
        }
        Some(report) => {
            let error = (report.counterexample.crash_site.as_ref()).map(|site| &site.error[..]);
            let model = report.diagnosis.model.map(|model| model.name());
            return (model.map(str::to_owned)).or(error.map(|error| cut_short(error, 80)));
        }
    };
    Some(words.to_owned())
}
