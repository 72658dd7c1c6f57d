//! The results of many programs, some of which may not have run.

use crate::cli::Exit;
use crate::cli::results::{self, SolverResult};
use crate::text::{counted, one_line, spelled};

/// A failure comes first, then a program that does not build, then a file that was refused.
pub(super) fn exit(results: &[SolverResult]) -> Exit {
    let mut order = [Exit::Found, Exit::CannotRun, Exit::Refused].into_iter();
    let worst = order.find(|&exit| results.iter().any(|result| result.exit() == exit));
    worst.unwrap_or(Exit::Done)
}

/// With a suite, the marks take the place of the board.
pub(super) fn text(results: &[SolverResult], has_a_suite: bool) -> String {
    let programs = || (results.iter()).filter_map(|row| Some((row, row.program.as_ref()?)));
    let rows = programs().map(|(result, program)| {
        let found = match (&program.marks, &result.report) {
            _ if result.error.is_some() => String::new(),
            (Some(marks), _) => format!("{} of {}", marks.passed(), marks.cases),
            (_, Some(report)) => results::short_summary(report),
            (None, None) => format!("({} right)", counted(result.boards, "board")),
        };
        let (name, verdict) = (result.solver.clone(), result.verdict_name().to_owned());
        let report = result.path.as_ref().map(spelled).unwrap_or_default();
        [name, verdict, found, program.mistake.clone(), report]
    });
    let found = if has_a_suite { "right" } else { "board" };
    let mut text = results::table(&["file", "verdict", found, "fault", "report"], rows) + "\n";
    for (result, program) in programs() {
        let warning = |warning| one_line(&format!("{}: {warning}", result.solver)) + "\n";
        text.extend(program.warnings.iter().map(warning));
    }
    let passed = results.iter().filter(|result| result.exit() == Exit::Done);
    let all = counted(results.len(), "program");
    text + &format!("{} of {all} passed.\n", passed.count())
}
