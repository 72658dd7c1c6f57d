//! Puts a report together. Every command and the fuzz targets come through here.

use std::collections::BTreeMap;
use std::iter;

use super::words;
use crate::board::write;
use crate::catalogue::Entry;
use crate::diagnose::{Diagnosis, Line, Recorded, Watched};
use crate::explain::{Explanation, MarkedLine};
use crate::hunt::{Minimized, Share, Ways};
use crate::oracle::Failure;
use crate::solver::{CrashSite, Limit, Solver, SourceLine};
use crate::text::counted;
use crate::{Outcome, Rules, Verdict};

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

    fn explain(&self, found: &Counterexample, diagnosis: &Diagnosis) -> Explanation {
        let failure = &found.failure;
        let model = diagnosis.model.filter(|_| self.entry.is_none());
        let marked_line = |entry: &Entry| {
            let attempt = entry.attempt()?;
            MarkedLine::new(attempt, attempt.blame(failure.board(), &failure.outcome)?)
        };
        let explanation = Explanation {
            flaw: self.entry.and_then(marked_line),
            ..Explanation::new(self.solver, failure, model, diagnosis.repair())
        };
        match found.watched.as_ref().and_then(|seen| seen.search.as_ref()) {
            Some(own) => explanation.with_own_search(own),
            None => explanation,
        }
    }

    /// For a way that was not diagnosed itself. The model of another way speaks for it only if it
    /// goes wrong in just the same way on its board.
    fn diagnose_beside(&self, found: &Counterexample, other: &Diagnosis) -> Diagnosis {
        let (failure, board) = (&found.failure, found.failure.board());
        let outcome =
            (failure.outcome.last_number()).map_or(failure.outcome.clone(), Outcome::Answer);
        let model = other.model.filter(|model| {
            failure.cases.len() == 1
                && !found.has_the_right_number()
                && model.solve(board) == outcome
                && (found.watched.iter()).all(|seen| seen.bears_out(model, failure))
        });
        let mut diagnosis = (self.entry.or(model)).map_or_else(Diagnosis::default, |entry| {
            Diagnosis::of_entry(entry, failure).of_this_board(board)
        });
        diagnosis.advice = other
            .advice
            .filter(|_| failure.verdict() == Verdict::BadOutput);
        diagnosis
    }
}

/// What can be said of a failure before it is diagnosed.
#[derive(Clone, Debug)]
pub(crate) struct Counterexample {
    /// The subject's name.
    pub(super) solver: String,
    pub(crate) failure: Failure,
    /// How it fails, in words that can follow the solver's name.
    pub(crate) way: String,
    /// How common that is, if it was measured.
    pub(crate) share: Option<Share>,
    pub(crate) shrink_runs: u64,
    /// Whether the solver gave different results on this input.
    pub(crate) varies: bool,
    cut_short: Option<Limit>,
    /// The failing input, as the solver reads it.
    pub(crate) input: String,
    pub(crate) crash_site: Option<CrashSite>,
    /// For someone's program: what was seen inside it.
    pub(crate) watched: Option<Watched>,
    /// For a queue that we can count: whether it never empties.
    pub(super) is_endless: Option<bool>,
    /// Whether the right answer is from a library caller's oracle, which may play another game.
    pub(super) has_own_oracle: bool,
}

impl Counterexample {
    /// The caller of a program then puts in the input as it reads it, and what it saw of the run.
    pub(crate) fn new(subject: &Subject, found: &Minimized) -> Counterexample {
        let failure = &found.failure;
        Counterexample {
            solver: subject.name.clone(),
            failure: failure.clone(),
            way: found.way.to_string(),
            share: found.share,
            shrink_runs: found.runs,
            varies: found.varies,
            cut_short: found.cut_short,
            input: write::input(&failure.cases),
            crash_site: None,
            watched: None,
            is_endless: (subject.solver.growth(failure.board())).map(|growth| growth.endless),
            has_own_oracle: false,
        }
    }

    /// Whether all that is wrong is what is printed beside the right number.
    pub(super) fn has_the_right_number(&self) -> bool {
        self.failure.outcome.last_number() == Some(self.failure.expected)
    }

    /// The line on which it crashed, unless it was seen to go wrong before that.
    pub(super) fn crash_line(&self) -> Option<&SourceLine> {
        let is_unexplained = self.watched.iter().all(|seen| seen.lines.is_empty());
        self.crash_site
            .as_ref()?
            .line
            .as_ref()
            .filter(|_| is_unexplained)
    }

    /// The lines of someone's program that are to blame, the likeliest first.
    pub(super) fn lines(&self) -> Vec<Line> {
        let crash = self.crash_line().map(|line| Line {
            number: line.number,
            text: "It crashes here.".to_owned(),
        });
        let seen = self.watched.iter().flat_map(|seen| seen.lines.clone());
        seen.chain(crash).collect()
    }
}

/// All that is said of a solver that fails.
#[derive(Clone, Debug)]
pub(crate) struct FailureReport {
    /// The one that the diagnosis and the explanation are about.
    pub(crate) counterexample: Counterexample,
    /// One for each way in which the solver fails, that one included, the commonest first.
    pub(crate) ways: Vec<Counterexample>,
    /// Whether `counterexample` goes before commoner ways. It is the board that the reader gave, or
    /// has been shown already.
    pub(super) opens_with_counterexample: bool,
    /// What is known of each other way, by its phrase.
    others: BTreeMap<String, (Diagnosis, Explanation)>,
    pub(super) entry: Option<&'static Entry>,
    pub(crate) diagnosis: Diagnosis,
    pub(crate) explanation: Explanation,
    /// The command that finds the failure again, quoted for a shell.
    pub(crate) command: String,
    /// Anything else that the reader should know, in plain sentences.
    pub(crate) notes: Vec<String>,
}

impl FailureReport {
    /// Diagnoses and explains `found`, which is one of the ways. That runs the solver some more.
    pub(crate) fn new(
        subject: &Subject,
        ways: &Ways,
        found: &Minimized,
        command: String,
        notes: Vec<String>,
    ) -> FailureReport {
        let diagnosis = match subject.entry {
            Some(entry) => Diagnosis::of_entry(entry, &found.failure),
            None => Recorded::new(subject.solver, Default::default()).diagnose(found, None),
        };
        let counterexample = |found| Counterexample::new(subject, found);
        let ways = ways.all().iter().map(counterexample).collect();
        FailureReport::diagnosed(
            subject,
            counterexample(found),
            ways,
            diagnosis,
            command,
            notes,
        )
    }

    /// For a search that was given no board, where the way that it met first is an accident.
    pub(crate) fn commonest_first(self) -> FailureReport {
        FailureReport {
            opens_with_counterexample: false,
            ..self
        }
    }

    /// For a failure by the caller's own oracle: the board and both answers, and nothing that rests
    /// on our rules.
    pub(crate) fn plain(subject: &Subject, found: &Minimized, command: String) -> FailureReport {
        let counterexample = Counterexample {
            has_own_oracle: true,
            ..Counterexample::new(subject, found)
        };
        FailureReport {
            ways: vec![counterexample.clone()],
            counterexample,
            opens_with_counterexample: true,
            others: BTreeMap::new(),
            entry: None,
            diagnosis: Diagnosis::default(),
            explanation: Explanation::bare(&found.failure),
            command,
            notes: Vec::new(),
        }
    }

    /// How the solver is meant to work, if it is an attempt.
    pub(super) fn idea(&self) -> Option<&'static str> {
        Some(self.entry?.attempt()?.about.idea)
    }

    /// What is known of one of its ways.
    pub(crate) fn account_of(&self, found: &Counterexample) -> (&Diagnosis, &Explanation) {
        match self.others.get(&found.way) {
            Some((diagnosis, explanation)) => (diagnosis, explanation),
            None => (&self.diagnosis, &self.explanation),
        }
    }

    /// The lines to blame for its counterexample, and then those that only other ways show.
    pub(crate) fn lines(&self) -> Vec<Line> {
        let mut lines: Vec<Line> = Vec::new();
        for found in iter::once(&self.counterexample).chain(&self.ways) {
            for mut line in found.lines() {
                if found.way != self.counterexample.way {
                    let board = words::board(found.failure.board());
                    line.text += &format!(" That is on another board: {board}.");
                }
                if lines.iter().all(|named| named.number != line.number) {
                    lines.push(line);
                }
            }
        }
        lines
    }

    /// The diagnosis in a few sentences, for JSON. That of a crash begins with the error.
    pub(crate) fn diagnosis_text(&self) -> String {
        let text = self.diagnosis.text();
        let Some(CrashSite { error, .. }) = &self.counterexample.crash_site else {
            return text;
        };
        match self.counterexample.crash_line() {
            None => format!("It crashes with `{error}`. {text}"),
            Some(line) => format!(
                "It crashes with `{error}` on line {} of {}: `{}`. {text}",
                line.number,
                line.file,
                line.text.trim()
            ),
        }
    }

    /// As [`FailureReport::new`], for a caller that has its own diagnosis.
    pub(crate) fn diagnosed(
        subject: &Subject,
        found: Counterexample,
        ways: Vec<Counterexample>,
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
        let explanation = subject.explain(&found, &diagnosis);
        let others = ways
            .iter()
            .filter(|other| other.way != found.way)
            .map(|other| {
                let diagnosis = subject.diagnose_beside(other, &diagnosis);
                let explanation = subject.explain(other, &diagnosis);
                (other.way.clone(), (diagnosis, explanation))
            });
        FailureReport {
            others: others.collect(),
            ways,
            opens_with_counterexample: true,
            entry: subject.entry,
            explanation,
            counterexample: found,
            diagnosis,
            command,
            notes,
        }
    }
}
