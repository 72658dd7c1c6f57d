//! A changed copy of a program's source, built as the program was, which leaves a log of each run.

use std::fs::File;
use std::io::Read;
use std::time::Duration;

use super::cold::ColdRunner;
use super::limits::{Limits, MEGABYTE};
use super::{Program, Source};
use crate::{Board, Outcome};

/// The file that a copy writes to, in the folder where it runs.
const LOG: &str = "ladderdiff.log";

/// A copy ends itself when its log is full, so only one that waits for ever meets this limit.
const TIME: Duration = Duration::from_secs(3);

/// A file that a runtime is to load before the copy.
pub(crate) struct Preload {
    pub(crate) name: &'static str,
    pub(crate) text: &'static str,
    /// The words that say so, with `{dir}` for the build folder.
    pub(crate) words: &'static [&'static str],
}

pub(crate) struct Copy(ColdRunner);

impl Program {
    /// `None` for a command.
    pub(crate) fn source(&self) -> Option<&Source> {
        self.submission.source()
    }

    pub(crate) fn language_name(&self) -> &'static str {
        self.submission.language.name
    }

    /// Builds this text in place of its own. `None` if that fails.
    pub(crate) fn copy(&self, text: String, preload: Option<&Preload>) -> Option<Copy> {
        let (source, form) = (self.source()?.with_text(text), self.cold.form);
        let mut files = (self.submission.language.files)(&source, form.call(&source));
        if let Some(Preload { name, text, words }) = preload {
            files
                .entry
                .splice(..0, words.iter().map(|&word| word.to_owned()));
            files
                .contents
                .push(((*name).to_owned(), text.as_bytes().to_vec()));
        }
        let build = self.cold.build.as_ref()?.of_a_copy(files)?;
        let limits = Limits {
            time: TIME,
            ..self.cold.limits
        };
        let (launch, messages) = (build.launch(limits), build.messages.clone());
        Some(Copy(ColdRunner::new(form, launch, limits, messages, None)))
    }
}

impl Copy {
    /// Its outcome on each case, and its log. `None` if it could not be run.
    pub(crate) fn run(
        &self,
        cases: &[Board],
        variable: (&'static str, &'static str),
    ) -> Option<(Vec<Outcome>, String)> {
        let Copy(runner) = self;
        let mut launch = runner.launch.clone();
        launch
            .environment
            .extend([("LADDERDIFF_LOG", LOG), variable]);
        let workspace = runner.new_workspace().ok()?;
        let run = workspace.run(&launch, &runner.form.input(cases), runner.limits);
        let outcomes = runner.read(&run.ok()?, cases.len()).ok()?;
        let mut log = String::new();
        let file = File::open(workspace.folder.join(LOG)).ok()?;
        file.take(32 * MEGABYTE).read_to_string(&mut log).ok()?;
        Some((outcomes, log))
    }
}
