//! Puts a report together. Every command and the fuzz targets come through here.

use std::iter;

use super::counterexample::{Counterexample, Subject};
use super::words;
use crate::attempts::Attempt;
use crate::catalogue::Entry;
use crate::diagnose::{Diagnosis, Line, Recorded};
use crate::explain::{Explanation, MarkedLine, Search};
use crate::hunt::{Minimized, Ways};
use crate::solver::{CrashSite, Limit};
use crate::text::counted;
use crate::{Outcome, Verdict};

/// All that is said of a solver that fails.
#[derive(Clone, Debug)]
pub(crate) struct FailureReport {
    /// One for each way in which the solver fails, the commonest first.
    pub(crate) ways: Vec<Account>,
    /// The index of the way that was diagnosed.
    pub(super) main: usize,
    /// Whether that way goes before commoner ones. It does if the reader gave its board, or has been
    /// shown it already.
    pub(crate) opens_with_main: bool,
    pub(super) entry: Option<&'static Entry>,
    /// The command that finds the failure again, quoted for a shell.
    pub(crate) command: String,
    /// Anything else that the reader should know, in plain sentences.
    pub(crate) notes: Vec<String>,
}

/// What is known of one way in which a solver fails.
#[derive(Clone, Debug)]
pub(crate) struct Account {
    pub(crate) found: Counterexample,
    pub(crate) diagnosis: Diagnosis,
    pub(crate) explanation: Explanation,
}

/// What is said of an attempt under rules for which it is right.
pub(crate) struct SoundAttempt {
    pub(crate) attempt: &'static Attempt,
    /// Its search on the first board of the judge's statement.
    pub(crate) search: Search,
    /// What a hunt found under other rules.
    pub(crate) elsewhere: Option<FailureReport>,
}

impl FailureReport {
    /// Diagnoses and explains `found`, which is one of the ways. That runs the solver some more.
    pub(crate) fn new(
        subject: &Subject,
        ways: &Ways,
        found: &Minimized,
        command: impl ToString,
    ) -> FailureReport {
        let diagnosis = match subject.entry {
            Some(entry) => Diagnosis::of_entry(entry, &found.failure),
            None => Recorded::new(subject.solver, Default::default()).diagnose(found, None),
        };
        let counterexample = |found| Counterexample::new(subject, found);
        let ways = ways.all().iter().map(counterexample).collect();
        let (found, command) = (counterexample(found), command.to_string());
        FailureReport::diagnosed(subject, found, ways, diagnosis, command, Vec::new())
    }

    /// As [`FailureReport::new`], for a caller that has its own diagnosis.
    pub(crate) fn diagnosed(
        subject: &Subject,
        found: Counterexample,
        mut ways: Vec<Counterexample>,
        diagnosis: Diagnosis,
        command: String,
        mut notes: Vec<String>,
    ) -> FailureReport {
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
            let runs = counted(found.shrink_runs, "run");
            format!("Shrinking stopped after {runs}{cause}, so a smaller board may fail too.")
        }));
        let main = ways.iter().position(|other| other.way == found.way);
        let main = main.expect("it is one of the ways");
        ways[main] = found;
        let account = |(index, found)| {
            let diagnosis = match index == main {
                true => diagnosis.clone(),
                false => diagnose_beside(subject, &found, &diagnosis),
            };
            Account {
                explanation: explain(subject, &found, &diagnosis),
                found,
                diagnosis,
            }
        };
        FailureReport {
            ways: ways.into_iter().enumerate().map(account).collect(),
            main,
            opens_with_main: true,
            entry: subject.entry,
            command,
            notes,
        }
    }

    /// For a failure by the caller's own oracle: the board and both answers, and nothing that rests
    /// on our rules.
    pub(crate) fn plain(subject: &Subject, found: &Minimized, command: String) -> FailureReport {
        let mut found = Counterexample::new(subject, found);
        found.has_own_oracle = true;
        let (ways, diagnosis) = (vec![found.clone()], Diagnosis::default());
        FailureReport::diagnosed(subject, found, ways, diagnosis, command, Vec::new())
    }

    /// The way that was diagnosed, whose verdict is the solver's.
    pub(crate) fn main(&self) -> &Account {
        &self.ways[self.main]
    }

    pub(super) fn attempt(&self) -> Option<&'static Attempt> {
        self.entry?.attempt()
    }

    /// The lines to blame for its main way, and then those that only other ways show.
    pub(crate) fn lines(&self) -> Vec<Line> {
        let mut lines: Vec<Line> = Vec::new();
        for Account { found, .. } in iter::once(self.main()).chain(&self.ways) {
            for (index, mut line) in found.lines().into_iter().enumerate() {
                if found.way != self.main().found.way {
                    let board = words::board(found.failure.board());
                    line.text += &format!(" That is on another board: {board}.");
                }
                if lines.iter().all(|named| named.number != line.number) {
                    lines.push(line);
                } else if index == 0 {
                    // Its other lines make sense only after its first.
                    break;
                }
            }
        }
        lines
    }

    /// The diagnosis in a few sentences, for JSON. That of a crash begins with the error.
    pub(crate) fn diagnosis_text(&self) -> String {
        let (found, text) = (&self.main().found, self.main().diagnosis.text());
        let Some(CrashSite { error, .. }) = &found.crash_site else {
            return text;
        };
        match found.crash_line() {
            None => format!("It crashes with `{error}`. {text}"),
            Some(line) => format!(
                "It crashes with `{error}` on line {} of {}: `{}`. {text}",
                line.number,
                line.file,
                line.text.trim()
            ),
        }
    }
}

fn explain(subject: &Subject, found: &Counterexample, diagnosis: &Diagnosis) -> Explanation {
    let failure = &found.failure;
    if found.has_own_oracle {
        return Explanation::bare(failure);
    }
    let model = diagnosis.model.filter(|_| subject.entry.is_none());
    let marked_line = |entry: &Entry| {
        let attempt = entry.attempt()?;
        MarkedLine::new(attempt, attempt.blame(failure.board(), &failure.outcome)?)
    };
    let explanation = Explanation {
        flaw: subject.entry.and_then(marked_line),
        ..Explanation::new(subject.solver, failure, model, diagnosis.repair())
    };
    match found.watched.as_ref().and_then(|seen| seen.search.as_ref()) {
        Some(own) => explanation.with_own_search(own),
        None => explanation,
    }
}

/// For a way that was not diagnosed itself. The model of another way speaks for it only if it
/// goes wrong in just the same way on its board.
fn diagnose_beside(subject: &Subject, found: &Counterexample, other: &Diagnosis) -> Diagnosis {
    let (failure, board) = (&found.failure, found.failure.board());
    let outcome = (failure.outcome.last_number()).map_or(failure.outcome.clone(), Outcome::Answer);
    let model = other.model.filter(|model| {
        failure.cases.len() == 1
            && !found.has_the_right_number()
            && model.solve(board) == outcome
            && (found.watched.iter()).all(|seen| seen.bears_out(model, failure))
    });
    let mut diagnosis = (subject.entry.or(model)).map_or_else(Diagnosis::default, |entry| {
        Diagnosis::of_entry(entry, failure).of_this_board(board)
    });
    diagnosis.advice = other
        .advice
        .filter(|_| failure.verdict() == Verdict::BadOutput);
    diagnosis
}
