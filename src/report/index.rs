//! The list of the reports in a folder. Each report's mark carries its row.

use std::path::Path;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::mark::{self, Owner};
use super::{Report, words};
use crate::text::{cut_short, one_line};

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Row {
    /// The report's file name without its extension.
    #[serde(skip)]
    pub(super) name: String,
    pub(super) solver: String,
    pub(super) rules: String,
    pub(super) board: String,
    pub(super) expected: i64,
    pub(super) actual: String,
}

impl Row {
    pub(super) fn new(page: &Report) -> Row {
        let (failure, board) = (&page.explanation.failure, page.explanation.board());
        Row {
            name: String::new(),
            solver: cut_short(&one_line(&page.solver), 1000),
            rules: board.rules().judge().title.to_owned(),
            board: words::board(board),
            expected: failure.expected,
            actual: words::answer(&failure.outcome),
        }
    }

    /// The row of the report with this name, if there is one.
    pub(super) fn read(folder: &Path, name: &str) -> Option<Row> {
        let Owner::Us(note) = mark::owner(folder, &format!("{name}.md")) else {
            return None;
        };
        let row = serde_json::from_str(&note).ok()?;
        let name = name.to_owned();
        Some(Row { name, ..row })
    }

    pub(super) fn title(&self) -> String {
        cut_short(&self.solver, 80)
    }
}

/// The rows of all our reports in the folder, by name.
pub(super) fn rows(folder: &Path) -> io::Result<Vec<Row>> {
    let mut rows = Vec::new();
    for entry in fs::read_dir(folder)? {
        let file = entry?.file_name();
        let name = file.to_str().and_then(|file| file.strip_suffix(".md"));
        rows.extend(name.and_then(|name| Row::read(folder, name)));
    }
    rows.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(rows)
}
