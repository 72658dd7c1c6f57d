//! The results of a command, and their table.

use std::path::{Path, PathBuf};

use textwrap::core::display_width;

use super::{Error, Exit};
use crate::report::{self, FailureReport};
use crate::solver::CrashSite;
use crate::suite::Marks;
use crate::{Board, Rules, Verdict, interrupt, text};

/// The version of the JSON. Fields may be added without changing it.
pub(super) const FORMAT: u32 = 1;

/// What came of one solver.
#[derive(Default)]
pub(super) struct SolverResult {
    pub(super) solver: String,
    /// `None` if it did not run.
    pub(super) rules: Option<Rules>,
    pub(super) boards: u64,
    /// For `exhaust`.
    pub(super) failures: Option<u64>,
    /// `None` unless it failed.
    pub(super) report: Option<FailureReport>,
    /// Where the report was written.
    pub(super) path: Option<PathBuf>,
    /// For an attempt that is sound, the page on why it works.
    pub(super) sound_page: Option<PathBuf>,
    /// Sentences that qualify the verdict.
    pub(super) notes: Vec<String>,
    /// For `check`.
    pub(super) program: Option<ProgramFacts>,
    /// Why it did not run.
    pub(super) error: Option<Error>,
}

#[derive(Default)]
pub(super) struct ProgramFacts {
    /// Which judge was chosen, and why.
    pub(super) judge: Option<String>,
    pub(super) judge_is_a_guess: bool,
    /// What the sanitizers found, and on which input.
    pub(super) sanitizer: Option<(CrashSite, String)>,
    pub(super) is_only_a_sample: bool,
    /// With a suite, if it ran.
    pub(super) marks: Option<Marks>,
    /// What is wrong with it, in a few words.
    pub(super) mistake: String,
    /// Sentences that qualify a pass.
    pub(super) warnings: Vec<String>,
}

impl SolverResult {
    /// A result that says that it passed this many boards.
    pub(super) fn new(solver: impl Into<String>, rules: Rules, boards: u64) -> SolverResult {
        SolverResult {
            solver: solver.into(),
            rules: Some(rules),
            boards,
            ..SolverResult::default()
        }
    }

    pub(super) fn not_run(solver: String, mistake: String, error: Error) -> SolverResult {
        SolverResult {
            solver,
            program: Some(ProgramFacts {
                mistake,
                ..ProgramFacts::default()
            }),
            error: Some(error),
            ..SolverResult::default()
        }
    }

    pub(super) fn verdict_name(&self) -> &'static str {
        match (&self.report, &self.error) {
            (Some(report), _) => report.counterexample.failure.verdict().name(),
            (None, Some(Error::Program(_))) => "cannot-run",
            (None, Some(_)) => "refused",
            (None, None) => Verdict::Passed.name(),
        }
    }

    /// The exit code for a program with this result.
    pub(super) fn exit(&self) -> Exit {
        match (&self.report, &self.error) {
            (Some(_), _) => Exit::Found,
            (None, Some(Error::Program(_))) => Exit::CannotRun,
            (None, Some(_)) => Exit::Refused,
            (None, None) => Exit::Done,
        }
    }

    fn cells(&self) -> Vec<String> {
        let mut cells = vec![
            self.solver.clone(),
            self.rules.map_or("", Rules::name).to_owned(),
            self.verdict_name().to_owned(),
            text::grouped(self.boards),
        ];
        cells.extend(self.failures.map(text::grouped));
        if let Some(report) = &self.report {
            cells.push(short_summary(report.counterexample.failure.board()));
            cells.extend(self.path.as_ref().map(|path| path.to_string_lossy().into()));
        }
        cells
    }
}

/// A board's jumps or, if those would not fit in a table, their number.
pub(super) fn short_summary(board: &Board) -> String {
    match board.summary() {
        long if long.chars().count() > 44 => text::counted(board.jumps().len(), "jump"),
        short => short,
    }
}

/// A table of the rows. A single failure is explained in full above it.
pub(super) fn text(rows: &[SolverResult], seed: Option<u64>, index: &Path) -> String {
    let mut printed = String::new();
    let explained = match rows {
        [only] => only.report.as_ref(),
        _ => None,
    };
    if let Some(report) = explained {
        // A program's board has been shown already, as soon as it was known.
        let view = match rows[0].program.is_some() {
            true => report::terminal_explanation,
            false => report::terminal,
        };
        printed += view(report).trim_end();
        printed += "\n\n";
    }

    let mut heading = vec!["solver", "rules", "verdict", "boards"];
    heading.extend(
        rows.first()
            .and_then(|row| row.failures)
            .map(|_| "failures"),
    );
    if rows.iter().any(|row| row.report.is_some()) {
        heading.extend(["smallest board", "report"]);
    }
    printed += &table(&heading, rows.iter().map(SolverResult::cells));

    let mut lines = Vec::new();
    for row in rows.iter().filter(|_| explained.is_none()) {
        lines.extend(row.report.iter().flat_map(report::terminal_contents));
    }
    for row in rows.iter().filter(|_| explained.is_none()) {
        lines.extend(
            row.notes
                .iter()
                .map(|note| format!("{}: {note}", row.solver)),
        );
    }
    if interrupt::requested() {
        lines.push("Interrupted. The table shows how far the search got.".to_owned());
    }
    lines.extend(seed.map(|seed| format!("Seed {seed}.")));
    lines.extend(pages(rows, index));
    printed.push('\n');
    printed.extend(lines.iter().map(|line| text::one_line(line) + "\n"));
    printed
}

/// Where to point a browser.
fn pages(rows: &[SolverResult], index: &Path) -> Vec<String> {
    let mut lines = Vec::from_iter(rows.iter().filter_map(|row| {
        let page = row.sound_page.as_ref()?.display();
        Some(format!("Why {} is right: {page}", row.solver))
    }));
    let report = rows.iter().find_map(|row| row.path.as_ref());
    lines.extend(report.map(|path| {
        let page = path.with_extension("html");
        format!(
            "Each report has a page for a browser beside it, such as {}",
            page.display()
        )
    }));
    if !lines.is_empty() {
        lines.push(format!("All the pages: {}", index.display()));
    }
    lines
}

/// Columns, each as wide as its widest cell that has another after it.
pub(super) fn table(heading: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let titles = heading.iter().map(|&title| title.to_owned()).collect();
    let lines: Vec<Vec<String>> = std::iter::once(titles)
        .chain(rows.map(|cells| cells.iter().map(|cell| text::one_line(cell)).collect()))
        .collect();
    let width = |column: usize| {
        lines
            .iter()
            .filter(|cells| cells.iter().skip(column + 1).any(|cell| !cell.is_empty()))
            .map(|cells| display_width(&cells[column]))
            .max()
    };
    let widths = Vec::from_iter((0..heading.len()).map(|column| width(column).unwrap_or(0)));
    let aligned = lines.iter().map(|cells| {
        let padded = cells.iter().enumerate().map(|(column, cell)| {
            cell.clone() + &" ".repeat((widths[column] + 2).saturating_sub(display_width(cell)))
        });
        padded.collect::<String>().trim_end().to_owned() + "\n"
    });
    aligned.collect()
}

/// A line that names these files and folders, or the first few of many.
pub(super) fn left_out(paths: &[PathBuf], why: &str) -> String {
    const MOST_NAMED: usize = 12;
    let named = Vec::from_iter(paths.iter().take(MOST_NAMED).map(|path| text::shown(path)));
    let more = match paths.len() - named.len() {
        _ if paths.is_empty() => return String::new(),
        0 => String::new(),
        more => format!(
            ", and {} more that --json lists",
            text::grouped(more as u64)
        ),
    };
    let count = text::counted(paths.len(), "file");
    format!("Left out {count}, {why}: {}{more}.\n", named.join(", "))
}
