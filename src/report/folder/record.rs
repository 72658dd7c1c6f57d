//! What the folder knows of a report. It is the JSON in the mark of its Markdown page.

use std::path::Path;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::identity::StoredIdentity;
use super::mark;
use super::status::Status;
use crate::board::{read, write};
use crate::report::assemble::FailureReport;
use crate::report::story::Story;
use crate::report::words;
use crate::{Board, Rules};

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Record {
    /// The report's file name without its extension.
    #[serde(skip)]
    pub(super) name: String,
    #[serde(flatten)]
    pub(super) who: StoredIdentity,
    /// The judge's title.
    pub(super) rules: String,
    pub(super) board: String,
    pub(super) expected: i64,
    pub(super) actual: String,

    // Version 0.1 wrote none of these.
    /// The counterexample in its judge's format, and which of its cases fails, counted from 0.
    #[serde(default)]
    pub(super) input: String,
    #[serde(default)]
    pub(super) case: usize,
    /// The name of the model or the fault that the diagnosis gives.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) fault: Option<String>,
    /// A line for each of its stories, if it has several. The board above is that of the first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) ways: Vec<String>,
    /// What a later check found. The report is then out of date.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) since: Option<Status>,
}

impl Record {
    pub(super) fn new(report: &FailureReport, name: &str, who: StoredIdentity) -> Record {
        let stories = report.stories();
        let failure = &stories[0].counterexample.failure;
        let board = failure.board();
        Record {
            name: name.to_owned(),
            who,
            rules: board.rules().judge().title.to_owned(),
            board: words::board(board),
            expected: failure.expected,
            actual: words::answer(&failure.outcome),
            input: write::input(&failure.cases),
            case: failure.index,
            fault: report
                .explanation
                .model
                .or(report.diagnosis.fault)
                .map(str::to_owned),
            ways: Vec::from_iter(
                stories
                    .iter()
                    .filter(|_| stories.len() > 1)
                    .map(Story::in_a_line),
            ),
            since: None,
        }
    }

    /// The record of the report with this name, if there is one.
    pub(super) fn read(folder: &Path, name: &str) -> Option<Record> {
        let file = format!("{name}.md");
        let mut record: Record = mark::read(folder, &file)?;
        name.clone_into(&mut record.name);
        if record.input.is_empty() {
            let page = mark::body(folder, &file).unwrap_or_default();
            (record.input, record.case) = input_of_old_page(&page).unwrap_or_default();
        }
        Some(record)
    }

    /// The boards of the counterexample, unless they have been spoilt by hand.
    pub(super) fn cases(&self) -> Option<Vec<Board>> {
        let rules = Rules::ALL
            .iter()
            .find(|it| it.judge().title == self.rules)?;
        read::inputs(self.input.as_bytes(), Some(*rules))
            .next()?
            .ok()
    }

    pub(super) fn failing_board(&self) -> Option<Board> {
        self.cases()?.into_iter().nth(self.case)
    }
}

/// Version 0.1 kept the input, and the number of the failing case, only in the page's text.
fn input_of_old_page(page: &str) -> Option<(String, usize)> {
    let (above, below) = page.split_once("\n## The input")?;
    let input = below.split("```").nth(1)?.strip_prefix("text")?;
    let number = above.split_once("This report is about board ");
    let number = number.and_then(|(_, rest)| rest.split(',').next()?.parse().ok());
    Some((
        input.trim_start().to_owned(),
        usize::saturating_sub(number.unwrap_or(1), 1),
    ))
}

/// The records of all our reports in the folder, by name.
pub(super) fn all(folder: &Path) -> io::Result<Vec<Record>> {
    let mut records = Vec::new();
    for entry in fs::read_dir(folder)? {
        let file = entry?.file_name();
        let name = file.to_str().and_then(|file| file.strip_suffix(".md"));
        records.extend(name.and_then(|name| Record::read(folder, name)));
    }
    records.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(records)
}
