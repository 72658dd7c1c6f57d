//! Puts a report together. Every command and the fuzz targets come through here.

use crate::Rules;
use crate::catalogue::Entry;
use crate::diagnose::Diagnosis;
use crate::explain::Explanation;
use crate::hunt::Minimized;
use crate::solver::{Limit, Solver};
use crate::text::counted;

/// What is under test.
pub(crate) struct Subject<'a> {
    /// A built-in name, or a user's file name or command.
    pub(crate) name: String,
    pub(crate) rules: Rules,
    pub(crate) solver: &'a dyn Solver,
    /// Its place in the catalogue, if it is built in.
    pub(crate) entry: Option<&'static Entry>,
}

impl Subject<'_> {
    pub(crate) fn built_in(entry: &'static Entry, rules: Rules) -> Self {
        Subject {
            name: entry.name().to_owned(),
            rules,
            solver: entry,
            entry: Some(entry),
        }
    }
}

/// All that is said of one failure.
#[derive(Clone, Debug)]
pub(crate) struct Report {
    /// The subject's name.
    pub(crate) solver: String,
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
        mut notes: Vec<String>,
    ) -> Report {
        let diagnosis = match subject.entry {
            Some(entry) => Diagnosis::of_entry(entry, &found.failure),
            None => Diagnosis::of_black_box(subject.solver, found),
        };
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
        Report {
            solver: subject.name.clone(),
            explanation: Explanation::new(subject.solver, &found.failure, diagnosis.clone()),
            diagnosis,
            command,
            notes,
        }
    }
}
