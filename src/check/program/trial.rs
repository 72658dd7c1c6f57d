//! Gives a program a judge's samples in one form, and weighs what it does with them.

use std::time::Duration;

use super::cold::ColdRunner;
use super::form::Kind;
use super::hints::{Candidate, Evidence};
use super::process::{End, Run};
use super::reading::cannot_run;
use super::source::pattern;
use crate::board::samples::{sample_inputs, samples};
use crate::solver::NotRun;
use crate::{Board, Jump, Outcome, Rules};

/// The time for a run that is unlikely to be in the program's own format.
pub(super) const BRIEF: Duration = Duration::from_secs(1);

/// What interpreters say when they cannot find or read what a command tells them to run.
const NOT_FOUND: &[&str] = &[
    ": can't open file '",
    "ModuleNotFoundError",
    "\nImportError",
    "\nSyntaxError",
    "\nIndentationError",
    "MODULE_NOT_FOUND",
    "Could not find or load main class",
    "Main method not found",
];

/// How well a program took one form's samples, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// Its lines of output follow some other number than that of the cases.
    Misreads,
    /// It crashed or ran out every time.
    Fails,
    /// It came to an end at least once.
    Ends,
    /// It printed one number for each case.
    Answers,
}

pub(super) struct Trial {
    pub(super) candidate: Candidate,
    pub(super) runner: ColdRunner,
    /// The rules whose samples it was given.
    pub(super) rules: Rules,
    /// The time that each run got, if that was less than the judge's.
    pub(super) time: Option<Duration>,
    /// Each sample alone and then, where an input may hold them, both.
    pub(super) runs: Vec<SampleRun>,
    pub(super) evidence: Evidence,
    pub(super) fit: Fit,
}

pub(super) struct SampleRun {
    pub(super) cases: Vec<Board>,
    pub(super) outcomes: Vec<Outcome>,
    pub(super) is_right: bool,
    pub(super) run: Run,
}

impl Trial {
    /// Runs the samples until one is wrong.
    pub(super) fn new(
        candidate: Candidate,
        runner: ColdRunner,
        rules: Rules,
        time: Option<Duration>,
    ) -> Result<Trial, NotRun> {
        let mut trial = Trial {
            evidence: candidate.evidence,
            fit: Fit::Fails,
            candidate,
            runner,
            rules,
            time,
            runs: Vec::new(),
        };
        for cases in sample_inputs(rules) {
            if !trial.run_next(cases)? {
                return Ok(trial);
            }
        }
        (trial.evidence, trial.fit) = (Evidence::SolvesSamples, Fit::Answers);
        Ok(trial)
    }

    /// For a program that failed a sample: runs the rest, and looks for other signs that the format
    /// is its own.
    pub(super) fn weigh(&mut self) -> Result<(), NotRun> {
        for cases in sample_inputs(self.rules).into_iter().skip(self.runs.len()) {
            if !self.ran_out() {
                self.run_next(cases)?;
            }
        }
        self.refuse_if_it_never_started()?;
        let answers = |it: &SampleRun| it.outcomes.iter().all(|it| it.number().is_some());
        self.fit = if self.misreads() {
            Fit::Misreads
        } else if self.is_stuck() {
            Fit::Fails
        } else if self.runs.iter().all(answers) {
            Fit::Answers
        } else if self.runs.iter().any(|it| it.run.end.is_clean()) && self.is_a_judges_form() {
            Fit::Ends
        } else {
            Fit::Fails
        };
        // Another judge's program can get both samples right by luck, one at a time.
        let solves_each = self.solves_each_alone();
        let conduct = match self.runner.form.kind {
            Kind::Function if solves_each => Evidence::Strong,
            Kind::Function if self.right() > 0 => Evidence::Weak,
            Kind::Function => Evidence::None,
            _ if self.fit == Fit::Misreads && !solves_each => Evidence::None,
            _ if self.reads_this_format()? => Evidence::Strong,
            _ if solves_each => Evidence::Weak,
            _ => Evidence::None,
        };
        self.evidence = self.evidence.max(conduct);
        Ok(())
    }

    pub(super) fn rank(&self) -> (Evidence, Fit, usize) {
        (self.evidence, self.fit, self.right())
    }

    pub(super) fn solves(&self) -> bool {
        self.evidence == Evidence::SolvesSamples
    }

    pub(super) fn ran_out(&self) -> bool {
        self.runs.iter().any(|it| it.run.end == End::TimeLimit)
    }

    pub(super) fn first_wrong(&self) -> Option<&SampleRun> {
        self.runs.iter().find(|it| !it.is_right)
    }

    pub(super) fn solves_each_alone(&self) -> bool {
        matches!(&self.runs[..], [first, second, ..] if first.is_right && second.is_right)
    }

    /// Whether the judge itself would run a solution in this form.
    fn is_a_judges_form(&self) -> bool {
        let form = self.runner.form;
        form.kind == Kind::Function || form.running().takes_programs
    }

    fn right(&self) -> usize {
        let right = self.runs.iter().filter(|it| it.is_right);
        if self.is_stuck() { 0 } else { right.count() }
    }

    /// Says whether it was right.
    fn run_next(&mut self, cases: Vec<Board>) -> Result<bool, NotRun> {
        let run = (self.runner).run(&self.runner.form.input(&cases), self.time)?;
        let outcomes = self.runner.read(&run, cases.len())?;
        let answers = self.rules.judge().running.sample_answers;
        let answers = samples(self.rules).into_iter().zip(answers);
        let answers = answers.filter(|(board, _)| cases.contains(board));
        let is_right = (answers.map(|it| Outcome::Answer(it.1))).eq(outcomes.iter().cloned());
        self.runs.push(SampleRun {
            cases,
            outcomes,
            is_right,
            run,
        });
        Ok(is_right)
    }

    /// Whether the program took a count of ladders for a count of cases, or the other way round.
    fn misreads(&self) -> bool {
        let lines = |it: &SampleRun| it.run.stdout.lines().count();
        let ladders = |it: &SampleRun| it.cases[0].ladders().len();
        match &self.runs[..] {
            _ if self.runner.form.kind == Kind::Function || self.runner.form.takes_a_matrix() => {
                false
            }
            [first, second, both] => {
                both.run.end.is_clean() && lines(both) == lines(first).max(lines(second))
            }
            [first, second] => lines(first) == ladders(first) && lines(second) == ladders(second),
            _ => false,
        }
    }

    /// Whether the program seems to have stopped at the first comma or bracket, as `scanf` does,
    /// and answered for an empty board. Such an answer says nothing in the form's favour.
    fn is_stuck(&self) -> bool {
        let form = self.runner.form;
        let has_punctuation =
            form.kind == Kind::Commas || (form.kind == Kind::Input && form.takes_a_matrix());
        has_punctuation && !matches!(&self.runs[..], [a, b, ..] if a.run.stdout != b.run.stdout)
    }

    /// Whether changes to the first sample show that it reads this format. Runtimes read ahead, so
    /// only what it does can show how far it has read.
    fn reads_this_format(&self) -> Result<bool, NotRun> {
        let (form, sample) = (self.runner.form, &self.runs[0]);
        if form.takes_a_matrix() {
            return Ok(self.fit == Fit::Answers);
        }
        let (board, input) = (&sample.cases[0], form.input(&sample.cases));
        let outcome_with = |jump: Option<&Jump>, replacement: &str| -> Result<_, NotRun> {
            let jump = jump.expect("the samples have ladders and snakes");
            let jump = pattern(&format!(r"\b{}([ ,]){}\b(\s?)", jump.start, jump.end));
            let run = self
                .runner
                .run(&jump.replace(&input, replacement), Some(BRIEF))?;
            let outcome = self.runner.read(&run, 1)?.remove(0);
            let has_ended = matches!(run.end, End::Exited(_));
            Ok(Some(outcome).filter(|it| has_ended && *it != sample.outcomes[0]))
        };
        let (last_ladder, last_line) = (board.ladders().last(), board.snakes().last());

        // With a ladder from the first roll to the last square, nearly any search says one or two.
        for to_the_top in ["2${1}100${2}", "7${1}100${2}"] {
            let rolls = outcome_with(last_ladder, to_the_top)?.and_then(|it| it.number());
            if matches!(rolls, Some(1 | 2)) {
                return Ok(true);
            }
        }
        if !matches!(sample.run.end, End::Exited(_)) {
            return Ok(false);
        }
        // Failing that, the last line must matter: if it is gone, is such a ladder, or has squares
        // that no array has room for.
        for changed in ["", "2${1}100${2}", "2000000000${1}2000000000${2}"] {
            if outcome_with(last_line, changed)?.is_some() {
                // A program that wants more than there is fails in another way once there is more.
                let is_clean = sample.run.end.is_clean();
                return Ok(is_clean || outcome_with(last_line, "${0}${0}")?.is_none());
            }
        }
        Ok(false)
    }

    /// A program that is missing, or lacks a library, has not failed on any board.
    fn refuse_if_it_never_started(&self) -> Result<(), NotRun> {
        let is_a_command = self.runner.build.is_none();
        let never_started = |SampleRun { run, .. }: &SampleRun| match run.end {
            // Shells exit with these when there is nothing that they can run.
            End::Exited(status) if matches!(status.code(), Some(126 | 127)) => true,
            end => {
                is_a_command
                    && !end.is_clean()
                    && NOT_FOUND.iter().any(|it| run.stderr.contains(it))
            }
        };
        match self.runs.iter().all(never_started) {
            true => Err(cannot_run(
                &self.runner.messages.last_words(&self.runs[0].run.stderr),
            )),
            false => Ok(()),
        }
    }
}
