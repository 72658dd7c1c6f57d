//! Puts a report together. Every command and the fuzz targets come through here.

use std::path::PathBuf;

use crate::Rules;
use crate::catalogue::Entry;
use crate::diagnose::Diagnosis;
use crate::explain::Explanation;
use crate::hunt::Minimized;
use crate::oracle::Failure;
use crate::solver::{CrashSite, Limit, Solver};
use crate::text::counted;

/// What is under test.
pub(crate) struct Subject<'a> {
    /// A built-in name, or a user's file name or command.
    pub(crate) name: String,
    /// Its source file, which tells it from another of the same name.
    pub(crate) file: Option<PathBuf>,
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub(crate) rules: Rules,
    pub(crate) solver: &'a dyn Solver,
    /// Its place in the catalogue, if it is built in.
    pub(crate) entry: Option<&'static Entry>,
}

impl Subject<'_> {
    pub(crate) fn built_in(entry: &'static Entry, rules: Rules) -> Self {
        Subject {
            name: entry.name().to_owned(),
            file: None,
            rules,
            solver: entry,
            entry: Some(entry),
        }
    }

    pub(crate) fn diagnose(&self, found: &Minimized) -> Diagnosis {
        match self.entry {
            Some(entry) => Diagnosis::of_entry(entry, &found.failure),
            None => Diagnosis::of_black_box(self.solver, found),
        }
    }
}

/// What can be said of a failure before it is diagnosed.
#[derive(Clone, Debug)]
pub(crate) struct Counterexample {
    /// The subject's name.
    pub(super) solver: String,
    pub(super) failure: Failure,
    /// The failing input, as the solver reads it.
    pub(super) input: String,
    pub(super) crash_site: Option<CrashSite>,
    /// For a queue that we can count: whether it never empties.
    pub(super) is_endless: Option<bool>,
}

impl Counterexample {
    pub(crate) fn new(subject: &Subject, failure: &Failure) -> Counterexample {
        let solver = subject.solver;
        Counterexample {
            solver: subject.name.clone(),
            failure: failure.clone(),
            input: solver.input(&failure.cases),
            crash_site: solver.crash_site(&failure.cases, &failure.outcome),
            is_endless: solver.growth(failure.board()).map(|growth| growth.endless),
        }
    }
}

/// All that is said of one failure.
#[derive(Clone, Debug)]
pub(crate) struct Report {
    pub(super) counterexample: Counterexample,
    pub(super) file: Option<PathBuf>,
    pub(super) entry: Option<&'static Entry>,
    pub(crate) diagnosis: Diagnosis,
    pub(crate) explanation: Explanation,
    /// The command that finds the failure again, quoted for a shell.
    pub(crate) command: String,
    /// Anything else that the reader should know, in plain sentences.
    pub(crate) notes: Vec<String>,
}

impl Report {
    /// Diagnoses and explains the failure, which runs the solver some more.
    pub(crate) fn new(
        subject: &Subject,
        found: &Minimized,
        command: String,
        notes: Vec<String>,
    ) -> Report {
        let diagnosis = subject.diagnose(found);
        let counterexample = Counterexample::new(subject, &found.failure);
        Report::diagnosed(subject, found, counterexample, diagnosis, command, notes)
    }

    /// The diagnosis in a few sentences, for JSON. That of a crash begins with the error.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub(crate) fn diagnosis_text(&self) -> String {
        let text = self.diagnosis.text();
        match &self.counterexample.crash_site {
            None => text,
            Some(CrashSite { error, line: None }) => format!("It crashes with `{error}`. {text}"),
            Some(CrashSite {
                error,
                line: Some(line),
            }) => format!(
                "It crashes with `{error}` on line {} of {}: `{}`. {text}",
                line.number,
                line.file,
                line.text.trim()
            ),
        }
    }

    /// As [`Report::new`], for a caller that has shown the counterexample or has its own diagnosis.
    pub(crate) fn diagnosed(
        subject: &Subject,
        found: &Minimized,
        counterexample: Counterexample,
        diagnosis: Diagnosis,
        command: String,
        mut notes: Vec<String>,
    ) -> Report {
        if found.varies {
            let varies =
                "Its answers on this input vary from run to run, so it may not fail every time.";
            notes.push(varies.to_owned());
        }
        notes.extend(found.cut_short.map(|limit| {
            let cause = match limit {
                Limit::Runs => "",
                Limit::Clock => " because its time was up",
            };
            let runs = counted(found.runs, "run");
            format!("Shrinking stopped after {runs}{cause}, so a smaller board may fail too.")
        }));
        let model = diagnosis.model.filter(|_| subject.entry.is_none());
        Report {
            counterexample,
            file: subject.file.clone(),
            entry: subject.entry,
            explanation: Explanation::new(
                subject.solver,
                &found.failure,
                model,
                diagnosis.repair(),
            ),
            diagnosis,
            command,
            notes,
        }
    }
}
