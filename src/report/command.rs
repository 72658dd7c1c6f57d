//! The command that finds a failure again.

use std::ffi::OsStr;
use std::fmt;
use std::path::Path;

use crate::board::write;
use crate::hunt::Plan;
use crate::shell::shell_word;
use crate::{Board, Generator};

/// Where reports go without `--out`.
pub(crate) const DEFAULT_FOLDER: &str = "reports";

/// A command line, which displays quoted for a shell.
#[derive(Clone, Debug)]
pub(crate) struct Repeat {
    /// Its input comes with it, so that it still works when the file is gone.
    input: Option<String>,
    words: Vec<String>,
}

impl Repeat {
    pub(crate) fn new(subcommand: &str) -> Repeat {
        Repeat {
            input: None,
            words: vec![subcommand.to_owned()],
        }
    }

    pub(crate) fn explain(solver: &str, board: &Board) -> Repeat {
        (Repeat::new("explain").word(solver)).reading(std::slice::from_ref(board))
    }

    pub(crate) fn word(mut self, word: impl AsRef<OsStr>) -> Repeat {
        self.words.push(shell_word(word));
        self
    }

    /// Adds the option, if it has a value.
    pub(crate) fn option(self, name: &str, value: Option<impl fmt::Display>) -> Repeat {
        match value {
            Some(value) => self.word(name).word(value.to_string()),
            None => self,
        }
    }

    /// Adds the options that make the plan's boards again, and stop after `boards` of them.
    pub(crate) fn searching(self, plan: &Plan, boards: impl Into<Option<u64>>) -> Repeat {
        let generator = (plan.generator != Generator::Mix).then_some(plan.generator);
        self.option("--rules", Some(plan.rules))
            .option("--seed", Some(plan.seed))
            .option("--boards", boards.into())
            .option("--generator", generator)
    }

    /// Has it bring the reports in this folder up to date.
    pub(crate) fn writing_to(self, folder: &Path) -> Repeat {
        match folder.as_os_str().as_encoded_bytes() {
            _ if folder == DEFAULT_FOLDER => self,
            [b'-', ..] => self.word("--out").word(Path::new(".").join(folder)),
            _ => self.word("--out").word(folder),
        }
    }

    /// Pipes these cases in, and adds their rules.
    pub(crate) fn reading(self, cases: &[Board]) -> Repeat {
        Repeat {
            input: Some(write::input(cases)),
            ..self.option("--rules", Some(cases[0].rules()))
        }
    }
}

impl fmt::Display for Repeat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(input) = &self.input {
            write!(f, "printf {} | ", shell_word(input.replace('\n', "\\n")))?;
        }
        write!(f, "ladderdiff {}", self.words.join(" "))
    }
}
