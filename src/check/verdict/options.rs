//! What a caller asks of a check, and what it is told meanwhile.

use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use super::given::Given;
use crate::check::program::Settings;
use crate::report::Counterexample;
use crate::suite::StoredCase;
use crate::text::one_line;
use crate::{Board, Generator};

pub(crate) struct Options<'a> {
    pub(crate) settings: Settings,
    pub(crate) search: Search,
    /// Inputs to try in place of a search.
    pub(crate) given: Option<&'a Given>,
    /// The given inputs with their files, if every one is to be run and counted.
    pub(crate) suite: Option<&'a [StoredCase]>,
    /// The folder of reports, for the command that repeats the check.
    pub(crate) out: &'a Path,
    /// The failing input in the program's last report.
    pub(crate) last_input: Option<Vec<Board>>,
    pub(crate) jobs: NonZeroUsize,
    pub(crate) progress: &'a (dyn Fn(Progress) + Sync),
}

/// Which boards to generate, and how many. With neither limit, the default applies.
#[derive(Clone, Copy)]
pub(crate) struct Search {
    pub(crate) generator: Generator,
    pub(crate) seed: u64,
    /// Whether the user chose the seed, and so expects the same search as last time.
    pub(crate) seed_is_given: bool,
    pub(crate) boards: Option<u64>,
    pub(crate) time: Option<Duration>,
}

pub(crate) enum Progress<'a> {
    /// A step of no known length begins.
    Step(&'a str),
    /// A search begins, of this many boards if that is known.
    Search(&'a str, Option<u64>),
    /// This many more boards have passed.
    Passed(u64),
    /// Some lines that a person should read now.
    Says(&'a str),
    /// The board that the report will be about.
    Found(&'a Counterexample),
}

impl Options<'_> {
    pub(super) fn begin(&self, name: &str, step: &str) {
        (self.progress)(Progress::Step(&format!("{}: {step}", one_line(name))));
    }

    pub(super) fn say(&self, lines: &str) {
        (self.progress)(Progress::Says(lines));
    }
}
