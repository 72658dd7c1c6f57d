//! What `hunt`, `check`, `explain` and `exhaust` have in common: a failure is reported, and at the
//! end the results are printed.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::options::Output;
use super::results::{self, SolverResult};
use super::{Error, Exit, json, progress};
use crate::catalogue::Entry;
use crate::hunt::Ways;
use crate::interrupt;
use crate::report::{self, FailureReport, Folder, Identity, Repeat, Subject};

pub(super) struct Runner {
    pub(super) folder: Folder,
    pub(super) json: bool,
    pub(super) seed: Option<u64>,
    /// A report that could not be written. The results are still printed before it is raised.
    unwritten: Mutex<Option<report::Error>>,
}

impl Runner {
    /// Refuses an unwritable folder before any work is done. From here on, Ctrl-C asks the work to
    /// stop instead of ending the process.
    pub(super) fn start(output: &Output, seed: Option<u64>) -> Result<Runner, Error> {
        let folder = Folder::open(&output.out)?;
        // If there can be no handler, Ctrl-C keeps its usual meaning.
        let _ = ctrlc::set_handler(interrupt::request);
        Ok(Runner {
            folder,
            json: output.json,
            seed,
            unwritten: Mutex::default(),
        })
    }

    /// Explains a built-in solver's ways to fail, from the one found first, and records the report.
    pub(super) fn report(
        &self,
        entry: &'static Entry,
        result: &mut SolverResult,
        ways: &Ways,
        repeat: Repeat,
    ) {
        let _spinner = progress::spinner(&format!("{} failed; finding out why", entry.name()));
        let repeat = repeat.writing_to(self.folder.path());
        let report =
            FailureReport::new(&Subject::built_in(entry), ways, ways.first_found(), repeat);
        self.record(&Identity::named(entry.name(), true), result, report);
    }

    /// Writes a report, and puts it in the result. Each gets the notes of the other.
    pub(super) fn record(
        &self,
        who: &Identity,
        result: &mut SolverResult,
        mut report: FailureReport,
    ) {
        report.notes.splice(..0, result.notes.drain(..));
        match self.folder.add(who, &report) {
            Ok(path) => result.path = Some(path),
            Err(error) => *self.unwritten() = Some(error),
        }
        result.notes.clone_from(&report.notes);
        result.report = Some(report);
    }

    pub(super) fn finish(&self, results: &[SolverResult], exit: Exit) -> Result<Exit, Error> {
        // A solver that was stopped before its first board has passed nothing.
        let begun = results.iter().take_while(|result| result.boards > 0);
        let results = &results[..begun.count()];
        let printed = match self.json {
            true => format!("{}\n", json::document(results, self.seed)),
            false => results::text(results, self.seed, &self.folder.index_page()),
        };
        self.print(&printed, exit)
    }

    /// Ends the command with this text.
    pub(super) fn print(&self, printed: &str, exit: Exit) -> Result<Exit, Error> {
        let unindexed = self.folder.write_index().err();
        let written = io::stdout().write_all(printed.as_bytes());
        match (self.unwritten().take().or(unindexed), written) {
            (Some(error), _) => Err(error.into()),
            // A reader that has left does not change what was found.
            (_, Err(error)) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ if interrupt::requested() => Ok(Exit::Interrupted),
            _ => Ok(exit),
        }
    }

    fn unwritten(&self) -> MutexGuard<'_, Option<report::Error>> {
        (self.unwritten.lock()).unwrap_or_else(PoisonError::into_inner)
    }
}
