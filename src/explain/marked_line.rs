//! The line of an attempt's file that a flaw is on.

use crate::attempts::{Attempt, Flaw};

/// What opens the comment above a flawed line.
pub(crate) const FLAW_COMMENT: &str = "// FLAW: ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MarkedLine {
    pub(crate) flaw: &'static Flaw,
    /// From the root of the repository.
    pub(crate) file: String,
    /// Counted from 1.
    pub(crate) number: usize,
    pub(crate) text: &'static str,
}

impl MarkedLine {
    /// The first code after the flaw's comment, in the source as it was compiled.
    pub(crate) fn new(attempt: &Attempt, flaw: &'static Flaw) -> Option<MarkedLine> {
        let comment = format!("{FLAW_COMMENT}it {}", flaw.summary);
        let lines = attempt.about.source.lines().map(str::trim).zip(1..);
        let mut below = lines.skip_while(|(text, _)| !text.starts_with(&comment));
        let (text, number) = below.find(|(text, _)| !text.starts_with("//"))?;
        Some(MarkedLine {
            flaw,
            file: attempt.file(),
            number,
            text,
        })
    }
}
