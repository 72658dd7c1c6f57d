//! A check's result in brief: for a row of a table, and for the index of the reports.

use super::{Checked, words};
use crate::check::program::Error;
use crate::report::{Identity, Note, Status};
use crate::text::cut_short;

/// The characters of an error that fit in a row.
const WIDTH: usize = 80;

impl Checked {
    /// What is wrong with the program, or with its pass, in a few words.
    pub(crate) fn mistake(&self) -> Option<String> {
        let Some(report) = &self.report else {
            return match (&self.sanitizer, self.is_hardly_searched) {
                (Some(_), _) => Some("undefined behaviour".to_owned()),
                (_, true) => Some("too slow for a search".to_owned()),
                _ => self.warnings().first().map(|text| cut_short(text, WIDTH)),
            };
        };
        if let Some(file) = &self.missing_file {
            return Some(format!("it opens {file}"));
        }
        let found = &report.main().found;
        let words = match () {
            _ if self.is_only_a_sample => "it solves no judge's samples",
            _ if found.varies => "its answers vary",
            _ if found.failure.cases.len() > 1 => "it fails only on several cases in one run",
            _ => {
                let error = found
                    .crash_site
                    .as_ref()
                    .map(|site| cut_short(&site.error, WIDTH));
                // What follows the first clause may be a count that depends on the clock.
                let line = report.lines().first().map(|line| {
                    let clause = line.text.split([',', ':', '.']).next().unwrap_or_default();
                    cut_short(&format!("line {}: {clause}", line.number), WIDTH)
                });
                return report.main().diagnosis.names().or(error).or(line);
            }
        };
        Some(words.to_owned())
    }

    /// Sentences that qualify a pass.
    pub(crate) fn warnings(&self) -> Vec<String> {
        let undefined = self.sanitizer.iter().map(|found| {
            let place = found
                .site
                .line
                .as_ref()
                .map(|line| format!(" on line {}", line.number));
            format!(
                "It has undefined behaviour{}: {}",
                place.unwrap_or_default(),
                found.site.error
            )
        });
        let notes = self.notes.iter().filter(|note| !words::is_harmless(note));
        let all = undefined.chain(notes.cloned());
        all.filter(|_| self.report.is_none()).collect()
    }

    /// What the index is to know beside its report, if it has one.
    pub(crate) fn note(&self, who: Identity) -> Option<Note> {
        let (rules, boards) = (self.rules.judge().title.to_owned(), self.boards);
        let status = match &self.marks {
            _ if self.is_unfinished => return None,
            Some(marks) => Status::Marked {
                rules,
                passed: marks.passed(),
                cases: marks.cases,
            },
            None if self.report.is_some() => return None,
            None if self.is_fully_searched => Status::Passed { rules, boards },
            None => Status::Unsettled { rules, boards },
        };
        let warnings = self.warnings();
        Some(Note {
            who,
            status,
            warnings,
        })
    }
}

impl Error {
    pub(crate) fn note(&self, who: Identity) -> Note {
        let message = self.to_string();
        match self {
            Error::NotRun(_) => Note::new(who, Status::NotBuilt { message }),
            Error::Refused(_) => Note::new(who, Status::Refused { message }),
        }
    }

    /// A compiler's first error says more than our line above it.
    pub(crate) fn gist(&self) -> String {
        let message = self.to_string();
        let mut lines = message.lines();
        let first = lines.next().unwrap_or_default();
        match lines.find(|line| line.contains("rror")) {
            Some(error) => cut_short(error.trim(), WIDTH),
            None => first.split(". ").next().unwrap_or(first).to_owned(),
        }
    }
}
