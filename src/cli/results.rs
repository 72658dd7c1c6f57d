//! The results of a command, and their table.

use std::path::{Path, PathBuf};

use textwrap::core::display_width;

use super::{Error, Exit};
use crate::report::{self, FailureReport};
use crate::solver::CrashSite;
use crate::suite::Marks;
use crate::{Rules, Verdict, interrupt, text};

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
    /// For a person, after all the rest.
    pub(super) closing: String,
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

    pub(super) fn verdict_name(&self) -> &'static str {
        match (&self.report, &self.error) {
            (Some(report), _) => report.main().found.failure.verdict().name(),
            (None, Some(Error::Program(_))) => "cannot-run",
            (None, Some(_)) => "refused",
            (None, None) => Verdict::Passed.name(),
        }
    }

    /// The exit code for a program with this result.
    pub(super) fn exit(&self) -> Exit {
        match (&self.report, &self.error) {
            (Some(_), _) => Exit::Found,
            (None, error) => error.as_ref().map_or(Exit::Done, Error::exit),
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
            cells.push(short_summary(report));
            cells.extend(self.path.as_ref().map(|path| path.to_string_lossy().into()));
        }
        cells
    }
}

/// The jumps of a report's board or, if those would not fit in a table, their number.
pub(super) fn short_summary(report: &FailureReport) -> String {
    let board = report.main().found.failure.board();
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
    if rows.iter().any(|row| row.failures.is_some()) {
        heading.push("failures");
    }
    if rows.iter().any(|row| row.report.is_some()) {
        heading.extend(["smallest board", "report"]);
    }
    printed += &table(&heading, rows.iter().map(SolverResult::cells));

    let mut lines = Vec::new();
    if explained.is_none() {
        let reports = rows.iter().flat_map(|row| &row.report);
        lines.extend(reports.flat_map(report::terminal_contents));
        for SolverResult { solver, notes, .. } in rows {
            lines.extend(notes.iter().map(|note| format!("{solver}: {note}")));
        }
    }
    if interrupt::requested() {
        lines.push("Interrupted. The table shows how far the search got.".to_owned());
    }
    lines.extend(seed.map(|seed| format!("Seed {seed}.")));
    lines.extend(pages(rows, index));
    printed.push('\n');
    printed.extend(lines.iter().map(|line| text::one_line(line) + "\n"));
    printed.extend(rows.iter().map(|row| &row.closing[..]));
    printed
}

/// Where to point a browser.
fn pages(rows: &[SolverResult], index: &Path) -> Vec<String> {
    let mut lines = Vec::from_iter(rows.iter().filter_map(|row| {
        let page = row.sound_page.as_ref()?.display();
        Some(format!("Why {} is right: {page}", row.solver))
    }));
    let report = rows.iter().find_map(|row| row.path.as_ref());
    let page = report.map(|path| text::shown(&path.with_extension("html")));
    lines.extend(
        page.map(|page| format!("Each report has a page for a browser beside it, such as {page}")),
    );
    if !lines.is_empty() {
        lines.push(format!("All the pages: {}", index.display()));
    }
    lines
}

/// Columns, each as wide as its widest cell that has another after it.
pub(super) fn table<R: IntoIterator<Item: AsRef<str>>>(
    heading: &[&str],
    rows: impl Iterator<Item = R>,
) -> String {
    let mut lines = vec![Vec::from_iter(
        heading.iter().map(|&title| title.to_owned()),
    )];
    lines.extend(
        rows.map(|row| Vec::from_iter(row.into_iter().map(|cell| text::one_line(cell.as_ref())))),
    );
    let mut widths = vec![0; heading.len()];
    for cells in &lines {
        let last = cells.iter().rposition(|cell| !cell.is_empty());
        for (width, cell) in widths.iter_mut().zip(&cells[..last.unwrap_or(0)]) {
            *width = display_width(cell).max(*width);
        }
    }
    let padded = |(cell, width): (&String, &usize)| {
        cell.clone() + &" ".repeat((width + 2).saturating_sub(display_width(cell)))
    };
    let line = |cells: &Vec<String>| String::from_iter(cells.iter().zip(&widths).map(padded));
    String::from_iter(
        lines
            .iter()
            .map(|cells| line(cells).trim_end().to_owned() + "\n"),
    )
}

/// A line that names these files and folders, or the first few of many.
pub(super) fn left_out(paths: &[PathBuf], why: &str) -> String {
    const MOST_NAMED: usize = 12;
    let named = Vec::from_iter(paths.iter().take(MOST_NAMED).map(|path| text::shown(path)));
    let more = match (paths.len() - named.len()) as u64 {
        _ if paths.is_empty() => return String::new(),
        0 => String::new(),
        more => format!(", and {} more that --json lists", text::grouped(more)),
    };
    let count = text::counted(paths.len(), "file");
    format!("Left out {count}, {why}: {}{more}.\n", named.join(", "))
}
