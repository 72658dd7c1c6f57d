//! What `hunt`, `check`, `explain` and `exhaust` have in common: a failure is shrunk, diagnosed,
//! explained and reported, and at the end the results are printed.

use std::io::{self, Write};
use std::mem;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::options::Output;
use super::results::{self, Reported, SolverResult};
use super::{Error, Exit, progress};
use crate::generate::Generator;
use crate::hunt::{self, Minimized, Plan, Progress};
use crate::oracle::Failure;
use crate::report::{self, Counterexample, Folder, Report, Subject};
use crate::{interrupt, text};

pub(super) struct Runner {
    folder: Folder,
    json: bool,
    seed: Option<u64>,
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

    pub(super) fn folder(&self) -> &Folder {
        &self.folder
    }

    /// Searches, and reports what it finds. `command` is given the options that repeat the search.
    pub(super) fn hunt(
        &self,
        subject: &Subject,
        plan: &Plan,
        command: impl FnOnce(&str) -> String,
    ) -> Result<SolverResult, Error> {
        let name = text::one_line(&subject.name);
        let bar = progress::bar(&name, plan.boards.filter(|_| plan.time.is_none()));
        let hunted = hunt::hunt(subject.solver, plan, &|progress| match progress {
            Progress::Passed(boards) => bar.inc(boards),
            Progress::Shrinking => {
                progress::turn_to_spinner(&bar, &format!("{name} failed; shrinking"));
            }
        })?;
        drop(bar);

        let mut result = SolverResult::new(subject, hunted.boards);
        if let Some(found) = hunted.failure {
            let boards = hunted.boards;
            let mut options = format!(
                "--rules {} --seed {} --boards {boards}",
                plan.rules, plan.seed
            );
            if plan.generator != Generator::Mix {
                options += &format!(" --generator {}", plan.generator);
            }
            self.report(subject, &mut result, found, command(&options));
        }
        Ok(result)
    }

    pub(super) fn shrink_and_report(
        &self,
        subject: &Subject,
        result: &mut SolverResult,
        failure: Failure,
        command: String,
    ) -> Result<(), Error> {
        let name = text::one_line(&subject.name);
        let spinner = progress::spinner(&format!("{name} failed; shrinking"));
        let found = hunt::minimize(subject.solver, failure)?;
        drop(spinner);
        self.report(subject, result, found, command);
        Ok(())
    }

    /// Explains the failure, writes its report, and puts both in the result.
    pub(super) fn report(
        &self,
        subject: &Subject,
        result: &mut SolverResult,
        found: Minimized,
        command: String,
    ) {
        let name = text::one_line(&subject.name);
        let counterexample = Counterexample::new(subject, &found.failure);
        // A program's diagnosis takes a while, and its author can begin on the board meanwhile.
        if subject.entry.is_none() && !self.json {
            // A reader that has left is dealt with when the results are printed.
            let _ =
                io::stdout().write_all(report::terminal_counterexample(&counterexample).as_bytes());
            result.board_is_shown = true;
        }
        let _spinner = progress::spinner(&format!("{name} failed; finding out why"));
        let (diagnosis, notes) = (subject.diagnose(&found), mem::take(&mut result.notes));
        let report = Report::diagnosed(subject, &found, counterexample, diagnosis, command, notes);
        self.record(result, found, report);
    }

    /// Writes a report, and puts it in the result.
    pub(super) fn record(&self, result: &mut SolverResult, found: Minimized, report: Report) {
        let written = self.folder.add(&report);
        let path = written
            .map_err(|error| *self.unwritten() = Some(error))
            .ok();
        result.notes.clone_from(&report.notes);
        result.reported = Some(Reported {
            found,
            report,
            path,
        });
    }

    /// Prints the results. `closing` is for a person, and follows them unless JSON was asked for.
    pub(super) fn finish(
        &self,
        results: &[SolverResult],
        closing: &str,
        exit: Exit,
    ) -> Result<Exit, Error> {
        let interrupted = interrupt::requested();
        // A solver that was stopped before its first board has passed nothing.
        let begun = results
            .iter()
            .take_while(|result| result.boards > 0)
            .count();
        let results = &results[..begun];
        let printed = match self.json {
            true => results::json(results, self.seed, interrupted),
            false => results::text(results, self.seed, interrupted) + closing,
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
        self.unwritten
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}
