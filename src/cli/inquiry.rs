//! What `hunt`, `check`, `explain` and `exhaust` have in common: a failure is shrunk, diagnosed,
//! explained and reported, and at the end the results are printed.

use std::io::{self, Write};

use super::options::Output;
use super::results::{self, Reported, Row};
use super::{Error, Exit, progress};
use crate::catalogue::Entry;
use crate::diagnose::Diagnosis;
use crate::explain::Explanation;
use crate::generate::Generator;
use crate::hunt::{self, Plan, Settled};
use crate::oracle::Failure;
use crate::report::{self, Folder, Page};
use crate::solver::Solver;
use crate::{Rules, interrupt, text};

/// What is under test.
pub(super) struct Subject<'a> {
    pub(super) name: String,
    pub(super) rules: Rules,
    pub(super) solver: &'a dyn Solver,
    /// Its place in the catalogue, if it is built in.
    pub(super) entry: Option<&'static Entry>,
}

impl Subject<'_> {
    pub(super) fn built_in(entry: &'static Entry, rules: Rules) -> Self {
        Subject {
            name: entry.name().to_owned(),
            rules,
            solver: entry,
            entry: Some(entry),
        }
    }

    /// A row that says it passed this many boards.
    pub(super) fn passed(&self, boards: u64) -> Row {
        Row::new(&self.name, self.rules, boards)
    }
}

pub(super) struct Inquiry {
    folder: Folder,
    json: bool,
    seed: Option<u64>,
    /// A report that could not be written. The results are still printed before it is raised.
    unwritten: Option<report::Error>,
}

impl Inquiry {
    /// Refuses an unwritable folder before any work is done. From here on, Ctrl-C asks the work to
    /// stop instead of ending the process.
    pub(super) fn start(output: &Output, seed: Option<u64>) -> Result<Inquiry, Error> {
        let folder = Folder::open(&output.out)?;
        // If there can be no handler, Ctrl-C keeps its usual meaning.
        let _ = ctrlc::set_handler(interrupt::request);
        Ok(Inquiry {
            folder,
            json: output.json,
            seed,
            unwritten: None,
        })
    }

    /// Searches, and reports what it finds. `command` is given the options that repeat the search.
    pub(super) fn hunt(
        &mut self,
        subject: &Subject,
        plan: &Plan,
        command: impl FnOnce(&str) -> String,
    ) -> Result<Row, Error> {
        let bar = progress::bar(
            &text::one_line(&subject.name),
            plan.boards.filter(|_| plan.time.is_none()),
        );
        let search = hunt::search(subject.solver, plan, &|boards| bar.inc(boards))?;
        drop(bar);

        let mut row = subject.passed(search.boards);
        if search.unrepeated > 0 {
            row.notes.push(format!(
                "{} failed and then passed when run again, so its results may vary from run to run.",
                text::counted(search.unrepeated, "input")
            ));
        }
        if let Some(failure) = search.failure {
            // The later cases of a failing input may be what it fails by.
            let boards = search.boards + (failure.cases.len() - failure.index - 1) as u64;
            let mut options = format!(
                "--rules {} --seed {} --boards {boards}",
                plan.rules, plan.seed
            );
            if plan.generator != Generator::Mix {
                options += &format!(" --generator {}", plan.generator);
            }
            self.shrink_and_report(subject, &mut row, failure, command(&options))?;
        }
        Ok(row)
    }

    pub(super) fn shrink_and_report(
        &mut self,
        subject: &Subject,
        row: &mut Row,
        failure: Failure,
        command: String,
    ) -> Result<(), Error> {
        let spinner = progress::spinner(&format!(
            "{} failed; shrinking",
            text::one_line(&subject.name)
        ));
        let Settled {
            failure,
            runs,
            varies,
            cut_short,
            ..
        } = hunt::settle(subject.solver, failure)?;
        drop(spinner);
        row.varies = varies;
        if varies {
            row.notes.push(
                "Its answers on this input vary from run to run, so it may not fail every time."
                    .to_owned(),
            );
        }
        if cut_short {
            row.notes.push(format!(
                "Shrinking stopped after {}, so a smaller board may fail too.",
                text::counted(runs, "run")
            ));
        }
        self.report(subject, row, failure, runs, command);
        Ok(())
    }

    /// Explains the failure as it is, and puts it in the row.
    pub(super) fn report(
        &mut self,
        subject: &Subject,
        row: &mut Row,
        failure: Failure,
        shrink_runs: u64,
        command: String,
    ) {
        let _spinner = progress::spinner(&format!(
            "{} failed; finding out why",
            text::one_line(&subject.name)
        ));
        let diagnosis = match subject.entry {
            Some(entry) => Diagnosis::of_entry(entry, &failure),
            None if interrupt::requested() => {
                Diagnosis::unnamed("It was interrupted before the fault could be looked for.")
            }
            None if row.varies => Diagnosis::unnamed(
                "Look for a variable that is never set, a read past the end of an array, or a use of chance or the clock.",
            ),
            None => Diagnosis::of_stranger(subject.solver, &failure),
        };
        let page = Page {
            solver: subject.name.clone(),
            explanation: Explanation::new(subject.solver, &failure, diagnosis.clone()),
            command,
            notes: row.notes.clone(),
        };
        let path = self
            .folder
            .write(&page)
            .map_err(|error| self.unwritten = Some(error))
            .ok();
        row.reported = Some(Reported {
            failure,
            shrink_runs,
            diagnosis,
            page,
            path,
        });
    }

    /// Prints the results. `closing` is for a person, and follows them unless JSON was asked for.
    pub(super) fn finish(self, rows: &[Row], closing: &str, exit: Exit) -> Result<Exit, Error> {
        let interrupted = interrupt::requested();
        // A solver that was stopped before its first board has passed nothing.
        let begun = rows.iter().take_while(|row| row.boards > 0).count();
        let rows = &rows[..begun];
        let printed = match self.json {
            true => results::json(rows, self.seed, interrupted),
            false => results::text(rows, self.seed, interrupted) + closing,
        };
        let written = io::stdout().write_all(printed.as_bytes());
        match (self.unwritten, written) {
            (Some(error), _) => Err(error.into()),
            // A reader that has left does not change what was found.
            (_, Err(error)) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ if interrupted => Ok(Exit::Interrupted),
            _ => Ok(exit),
        }
    }
}
