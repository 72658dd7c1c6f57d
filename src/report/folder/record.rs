//! What the folder knows of a report. It is the JSON in the mark of its Markdown page.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::disk;
use super::identity::Identity;
use super::status::Status;
use crate::board::{read, write};
use crate::catalogue::{self, Entry};
use crate::report::assemble::FailureReport;
use crate::report::story::Story;
use crate::report::words;
use crate::text::cut_short;
use crate::{Board, Rules, ours};

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Record {
    /// The report's file name without its extension.
    #[serde(skip)]
    pub(super) name: String,
    #[serde(flatten)]
    pub(super) who: Identity,
    /// The judge's title.
    pub(super) rules: String,
    pub(super) board: String,
    pub(super) expected: i64,
    pub(super) actual: String,

    // The first builds of 0.1 wrote none of these.
    /// The counterexample in its judge's format, and which of its cases fails, counted from 0.
    #[serde(default)]
    pub(super) input: String,
    #[serde(default)]
    pub(super) case: usize,
    /// Its faults, joined with `+`.
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<String>,
    /// What it crashed with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) error: Option<String>,
    /// A line for each of its stories, if it has several. The board above is that of the first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) ways: Vec<String>,
    /// Whether `expected` is from a library caller's oracle, which may play another game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) has_own_oracle: bool,
    /// What a later check found, if that casts doubt on the report.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) since: Option<Status>,
}

impl Record {
    pub(super) fn new(who: &Identity, report: &FailureReport) -> Record {
        let stories = report.stories();
        let failure = &stories[0].found.failure;
        let (board, crash) = (failure.board(), &report.main().found.crash_site);
        let ways = stories.iter().filter(|_| stories.len() > 1);
        Record {
            name: String::new(),
            who: who.clone(),
            rules: board.rules().judge().title.to_owned(),
            board: words::board(board),
            expected: failure.expected,
            actual: words::answer(&failure.outcome),
            input: write::input(&failure.cases),
            case: failure.index,
            fault: report.main().diagnosis.names(),
            error: crash.as_ref().map(|site| cut_short(&site.error, 200)),
            ways: ways.map(Story::in_a_line).collect(),
            has_own_oracle: report.main().found.has_own_oracle,
            since: None,
        }
    }

    /// The record of the report with this name, if there is one.
    pub(super) fn read(folder: &Path, name: &str) -> Option<Record> {
        let (json, page) = ours::page(folder, &format!("{name}.md"))?;
        let mut record: Record = serde_json::from_str(&json).ok()?;
        (record.name, record.who) = (name.to_owned(), record.who.completed(folder));
        if record.input.is_empty() {
            (record.input, record.case) = input_of_old_page(&page).unwrap_or_default();
        }
        Some(record)
    }

    /// The boards of the counterexample, unless they have been spoilt by hand.
    pub(super) fn cases(&self) -> Option<Vec<Board>> {
        let rules = rules_titled(&self.rules)?;
        (read::inputs(self.input.as_bytes(), Some(rules)).next()?).ok()
    }

    /// Version 0.1 stored a whole model, with its numbers and with habits that do no harm.
    pub(super) fn mistakes(&self) -> Vec<&'static Entry> {
        let parts = self.fault.iter().flat_map(|fault| fault.split('+'));
        let faults = parts.filter_map(|part| catalogue::find(part.split(':').next()?));
        let rules = rules_titled(&self.rules);
        Vec::from_iter(faults.filter(|fault| rules.is_some_and(|rules| !fault.is_sound(rules))))
    }

    pub(super) fn failing_board(&self) -> Option<Board> {
        self.cases()?.into_iter().nth(self.case)
    }
}

/// The first builds kept the input, and the number of the failing case, only in the page's text.
fn input_of_old_page(page: &str) -> Option<(String, usize)> {
    let (above, below) = page.split_once("\n## The input")?;
    let input = below.split("```").nth(1)?.strip_prefix("text")?;
    let number = above.split_once("This report is about board ");
    let number = number.and_then(|(_, rest)| rest.split(',').next()?.parse().ok());
    let case = usize::saturating_sub(number.unwrap_or(1), 1);
    Some((input.trim_start().to_owned(), case))
}

pub(super) fn rules_titled(title: &str) -> Option<Rules> {
    (Rules::ALL.iter().copied()).find(|rules| rules.judge().title == title)
}

/// The records of all our reports in the folder, by name.
pub(super) fn all(folder: &Path) -> Vec<Record> {
    let names = disk::names(folder, ".md");
    Vec::from_iter(names.iter().filter_map(|name| Record::read(folder, name)))
}
