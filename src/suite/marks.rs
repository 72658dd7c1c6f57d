//! How many of a suite's cases a program gets right.

use std::path::PathBuf;

use crate::text::{counted, spelled};

#[derive(Clone)]
pub(crate) struct Marks {
    pub(crate) cases: usize,
    pub(crate) failed: Vec<PathBuf>,
    /// How many of those ran out of a short time, and never had the full one.
    pub(crate) hurried: usize,
}

impl Marks {
    pub(crate) fn passed(&self) -> usize {
        self.cases - self.failed.len()
    }

    pub(crate) fn in_words(&self) -> String {
        const MOST_NAMED: usize = 5;
        let mut text = format!(
            "It is right on {} of {}.",
            self.passed(),
            counted(self.cases, "case")
        );
        let named = Vec::from_iter(self.failed.iter().take(MOST_NAMED).map(spelled));
        match self.failed.len() - named.len() {
            _ if named.is_empty() => {}
            0 => text += &format!(" It fails {}.", named.join(", ")),
            more => text += &format!(" It fails {}, and {more} more.", named.join(", ")),
        }
        if self.hurried > 0 {
            text += &format!(
                " It finished none, and was stopped early on the last {}.",
                counted(self.hurried, "case")
            );
        }
        text
    }
}
