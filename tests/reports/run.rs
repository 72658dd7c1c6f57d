//! Runs the command or the library, and reads the reports that it wrote.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use ladderdiff::Report;

use crate::common::Folder;

/// What was printed, and the text of each file in the folder of reports.
pub struct Written {
    pub printed: String,
    pub files: BTreeMap<String, String>,
}

/// Runs the command in a new folder.
pub fn written(words: &str, input: &str) -> Written {
    let folder = Folder::new();
    let printed = folder.feed(words, input).stdout(0);
    let files = folder.files("reports");
    Written { printed, files }
}

pub fn saved(report: &Report) -> Written {
    let folder = Folder::new();
    report.save(folder.path("")).unwrap();
    let (printed, files) = (report.to_string(), folder.files(""));
    Written { printed, files }
}

/// One hunt, for all the tests that only read. It leaves out the runaways, which are slow to confirm.
pub static HUNT: LazyLock<Written> = LazyLock::new(|| {
    let solvers = "greedy reverse-bfs distance-bfs visited-start roll-then-jump";
    written(&format!("hunt {solvers} --seed 1 --boards 300"), "")
});

/// The solver's file with this ending, when the board is explained as it is.
pub fn explained(solver: &str, board: &str, ending: &str) -> String {
    let run = written(&format!("explain {solver} --no-shrink"), board);
    run.files[&format!("{solver}.{ending}")].clone()
}

pub fn between<'a>(text: &'a str, opening: &str, closing: &str) -> &'a str {
    let rest = text.split_once(opening).expect(opening).1;
    rest.split_once(closing).expect(closing).0
}

/// The first input that a Markdown page shows.
pub fn input(page: &str) -> &str {
    between(page, "```text\n", "```")
}
