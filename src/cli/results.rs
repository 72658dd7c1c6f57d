//! The results of a command, as JSON and as a table.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::hunt::Minimized;
use crate::report::{self, Report, Subject};
use crate::{Board, Rules, Verdict, text};

/// The version of the JSON. Fields may be added without changing it.
pub(super) const FORMAT: u32 = 1;

/// What came of one solver.
pub(super) struct SolverResult {
    solver: String,
    pub(super) rules: Rules,
    pub(super) boards: u64,
    /// For `exhaust`.
    pub(super) failures: Option<u64>,
    pub(super) reported: Option<Reported>,
    /// Whether the first part of the report has been printed already.
    pub(super) board_is_shown: bool,
    /// Sentences that qualify the verdict.
    pub(super) notes: Vec<String>,
    /// Fields of the JSON that only one subcommand has.
    pub(super) extra: serde_json::Map<String, Value>,
}

pub(super) struct Reported {
    pub(super) found: Minimized,
    pub(super) report: Report,
    pub(super) path: Option<PathBuf>,
}

impl SolverResult {
    /// A result that says that it passed this many boards.
    pub(super) fn new(subject: &Subject, boards: u64) -> SolverResult {
        SolverResult {
            solver: subject.name.clone(),
            rules: subject.rules,
            boards,
            failures: None,
            reported: None,
            board_is_shown: false,
            notes: Vec::new(),
            extra: serde_json::Map::new(),
        }
    }

    pub(super) fn verdict(&self) -> Verdict {
        self.reported
            .as_ref()
            .map_or(Verdict::Passed, |reported| reported.found.failure.verdict())
    }

    fn path(&self) -> Option<&PathBuf> {
        self.reported.as_ref()?.path.as_ref()
    }

    pub(super) fn json(&self) -> Value {
        let reported = self.reported.as_ref();
        let mut row = json!({
            "solver": self.solver,
            "rules": self.rules.name(),
            "verdict": self.verdict().name(),
            "boards": self.boards,
            "counterexample": reported.map(|Reported { found, report, .. }| json!({
                "input": report.explanation.input,
                "jumps": found.failure.board().jumps().len(),
                "expected": found.failure.expected,
                "actual": found.failure.outcome.number(),
                "shrink_runs": found.runs,
                "cases": found.failure.cases.len(),
                "case": found.failure.index + 1,
                "varies": found.varies,
            })),
            "diagnosis": reported.map(|Reported { report, .. }| json!({
                "fault": report.diagnosis.fault,
                "model": report.diagnosis.model.map(|model| model.name()),
                "text": report.diagnosis_text(),
                "repair": report.diagnosis.repair(),
            })),
            "report": self.path().map(|path| path.to_string_lossy()),
            "notes": self.notes,
            "explanation": reported.map(|reported| &reported.report.explanation),
        });
        if let Some(failures) = self.failures {
            row["failures"] = failures.into();
        }
        for (name, value) in &self.extra {
            row[name] = value.clone();
        }
        row
    }

    fn cells(&self) -> Vec<String> {
        let mut cells = vec![
            self.solver.clone(),
            self.rules.to_string(),
            self.verdict().to_string(),
            text::grouped(self.boards),
        ];
        cells.extend(self.failures.map(text::grouped));
        let board = self
            .reported
            .as_ref()
            .map(|reported| reported.found.failure.board());
        cells.push(board.map_or_else(String::new, short_summary));
        cells.push(
            self.path()
                .map_or_else(String::new, |path| path.to_string_lossy().into_owned()),
        );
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

pub(super) fn json(rows: &[SolverResult], seed: Option<u64>, interrupted: bool) -> String {
    document(
        rows.iter().map(SolverResult::json).collect(),
        seed,
        interrupted,
    )
}

pub(super) fn document(results: Vec<Value>, seed: Option<u64>, interrupted: bool) -> String {
    format!(
        "{}\n",
        json!({ "format": FORMAT, "seed": seed, "interrupted": interrupted, "results": results })
    )
}

/// A table of the rows. A single failure is explained in full above it.
pub(super) fn text(rows: &[SolverResult], seed: Option<u64>, interrupted: bool) -> String {
    let mut printed = String::new();
    let explained = match rows {
        [only] => only.reported.as_ref(),
        _ => None,
    };
    if let Some(reported) = explained {
        let view = match rows[0].board_is_shown {
            true => report::terminal_explanation,
            false => report::terminal,
        };
        printed += view(&reported.report).trim_end();
        printed += "\n\n";
    }

    let mut heading = vec!["solver", "rules", "verdict", "boards"];
    heading.extend(
        rows.first()
            .and_then(|row| row.failures)
            .map(|_| "failures"),
    );
    if rows.iter().any(|row| row.reported.is_some()) {
        heading.extend(["smallest board", "report"]);
    }
    printed += &table(&heading, rows.iter().map(SolverResult::cells));

    let mut lines = Vec::new();
    for row in rows.iter().filter(|_| explained.is_none()) {
        lines.extend(
            row.notes
                .iter()
                .map(|note| format!("{}: {note}", row.solver)),
        );
    }
    if interrupted {
        lines.push("Interrupted. The table shows how far the search got.".to_owned());
    }
    lines.extend(seed.map(|seed| format!("Seed {seed}.")));
    if let Some(path) = rows.iter().find_map(SolverResult::path) {
        lines.push(format!(
            "Each report has a page for a browser beside it, such as {}.",
            path.with_extension("html").display()
        ));
    }
    printed.push('\n');
    printed.extend(lines.iter().map(|line| text::one_line(line) + "\n"));
    printed
}

/// Columns, each as wide as its widest cell.
pub(super) fn table(heading: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let heading = heading.iter().map(|&title| title.to_owned()).collect();
    let lines: Vec<Vec<String>> = std::iter::once(heading)
        .chain(rows.map(|cells| cells.iter().map(|cell| text::one_line(cell)).collect()))
        .collect();
    let width = |column: usize| {
        lines
            .iter()
            .filter_map(|cells| cells.get(column))
            .map(|cell| cell.chars().count())
            .max()
    };
    let aligned = lines.iter().map(|cells| {
        let padded = cells
            .iter()
            .enumerate()
            .map(|(column, cell)| format!("{cell:0$}  ", width(column).unwrap_or(0)));
        padded.collect::<String>().trim_end().to_owned() + "\n"
    });
    aligned.collect()
}
