//! Someone's program, as a solver: built, matched to its judge, and run under that judge's limits.
//!
//! A `submission` is read and then built in one of the `languages`. `detect` gives it each judge's
//! samples, in each `form` that it may have. The result is a `program`, which runs `cold` or `warm`.
//! Nothing here knows the right answer to any board but the samples.

mod build;
mod cold;
mod copy;
mod detect;
mod form;
mod hints;
mod languages;
mod limits;
mod messages;
mod pool;
mod process;
mod reading;
mod sanitizer;
mod source;
mod submission;
mod trial;
mod warm;
mod workspace;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use crate::board::samples::samples;
use crate::board::write;
use crate::solver::{Cost, CrashSite, NotRun, Run, RunMode, Solver};
use crate::{Board, Outcome, Rules};
use cold::ColdRunner;
pub(crate) use copy::{Copy, Preload};
use form::Kind;
use hints::Evidence;
pub(crate) use languages::is_source;
pub(crate) use limits::Overrides;
use limits::short_limit;
pub(crate) use process::Sweeper;
pub(crate) use sanitizer::Sanitized;
pub(crate) use source::Source;
pub(crate) use submission::Error;
use submission::Submission;
pub use submission::{Settings, Target};
use trial::Trial;
use warm::WarmRunner;

/// A program that is ready to answer boards, from any number of threads. Dropping it ends its
/// processes and removes its files.
pub struct Program {
    rules: Rules,
    /// Why this judge was chosen, to follow its name.
    reason: String,
    is_a_guess: bool,
    failed_sample: Option<(Vec<Board>, Vec<Outcome>)>,
    short_limit: Duration,
    warm: Option<WarmRunner>,
    cold: ColdRunner,
    /// Last, so that its folder is removed after the processes in it have ended.
    submission: Arc<Submission>,
}

impl Target {
    pub(crate) fn file(&self) -> Option<&Path> {
        match self {
            Target::File(path) => Some(path),
            Target::Command(_) => None,
        }
    }
}

impl Program {
    /// Builds the program, and finds out how it takes its boards.
    ///
    /// # Errors
    ///
    /// If it cannot be read, built or started.
    pub fn new(target: &Target, settings: Settings) -> Result<Program, Error> {
        let submission = Arc::new(Submission::new(target, settings)?);
        let trial = detect::choose(&submission)?;
        Ok(Program::after(trial, submission)?)
    }

    fn after(trial: Trial, submission: Arc<Submission>) -> Result<Program, NotRun> {
        let ended = trial.runs.iter().filter(|it| it.run.end.is_clean());
        let usual_time = ended.map(|it| it.run.time).min();
        let short_limit = short_limit(usual_time.unwrap_or(Duration::from_millis(40)));
        let wrong = trial.first_wrong();
        Ok(Program {
            rules: trial.rules,
            reason: detect::reason(&submission, &trial)?,
            is_a_guess: trial.evidence == Evidence::None && submission.settings.rules.is_none(),
            failed_sample: wrong.map(|it| (it.cases.clone(), it.outcomes.clone())),
            short_limit,
            warm: WarmRunner::new(&trial.runner, short_limit).filter(|_| !submission.settings.cold),
            cold: trial.runner,
            submission,
        })
    }

    /// The same program, for each other judge or format whose samples it solves.
    pub(crate) fn for_other_judges(&self) -> Result<Vec<Program>, NotRun> {
        // Another judge's input often sends a program into an endless loop.
        let trials = detect::other_solved(&self.submission, self.cold.form, 3 * self.short_limit)?;
        let program = |trial| Program::after(trial, self.submission.clone());
        trials.into_iter().map(program).collect()
    }

    /// The rules that its boards are to follow.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Some sentences that say which judge was chosen, and why.
    pub(crate) fn judge_in_words(&self) -> String {
        format!("Judge: {}, {}.", self.rules.judge().title, self.reason)
    }

    /// Whether it solves no judge's samples, and nothing else settles its judge.
    pub(crate) fn judge_is_a_guess(&self) -> bool {
        self.is_a_guess
    }

    /// The sample that it failed while its judge was being found, and what it did with that.
    pub(crate) fn failed_sample(&self) -> Option<(&[Board], &[Outcome])> {
        let (cases, outcomes) = self.failed_sample.as_ref()?;
        Some((cases, outcomes))
    }

    /// Whether it is written for a format that promised a way to the last square.
    pub(crate) fn is_promised_a_way_up(&self) -> bool {
        self.cold.form.kind == Kind::Commas
    }

    /// Why a program in a language that is usually kept warm now runs cold.
    pub fn went_cold(&self) -> Option<&str> {
        self.warm.as_ref()?.ended()
    }

    pub(crate) fn language_has_sanitizers(&self) -> bool {
        self.cold.build.is_some() && self.submission.language.has_sanitizers
    }

    /// Builds it under the sanitizers, the first time. `None` if its compiler has none.
    pub(crate) fn sanitized(&self) -> Result<Option<Sanitized<'_>>, NotRun> {
        let launch = self
            .cold
            .build
            .as_ref()
            .map_or(Ok(None), |it| it.sanitized())?;
        Ok(launch.map(|it| Sanitized::new(&self.cold, it)))
    }

    /// The command that starts it, for a benchmark to run with nothing of ours around it.
    pub fn bare_command(&self) -> std::process::Command {
        self.cold.launch.command(&self.cold.messages.folder)
    }

    /// The text that makes it see these cases.
    pub(crate) fn input(&self, cases: &[Board]) -> String {
        match self.cold.form.kind {
            Kind::Function => write::input(cases),
            Kind::Input | Kind::Commas => self.cold.form.input(cases),
        }
    }

    /// The most cases that it takes in one input.
    pub(crate) fn max_cases(&self) -> usize {
        let calls = self.cold.form.function().map(|it| it.calls_in_a_process);
        self.rules.judge().max_cases.max(calls.unwrap_or(1))
    }

    /// Each sample alone, and then both together if it takes several cases.
    pub(crate) fn sample_inputs(&self) -> Vec<Vec<Board>> {
        let both = samples(self.rules).to_vec();
        let alone = both.iter().map(|board| vec![board.clone()]);
        let together = (self.max_cases() > 1).then(|| both.clone());
        alone.chain(together).collect()
    }

    /// What lies behind this outcome of these cases, if it is a crash and that can be told.
    pub(crate) fn crash_site(&self, cases: &[Board], outcome: &Outcome) -> Option<CrashSite> {
        let Outcome::Crash(text) = outcome else {
            return None;
        };
        let mut site = self.cold.messages.crash_site(text)?;
        // A signal names no line, and the sanitizers do.
        if site.line.is_none()
            && let Ok(Some(sanitized)) = self.sanitized()
            && let Ok(Some(found)) = sanitized.locate(cases)
        {
            site.line = found.line;
            if !found.error.chars().all(char::is_uppercase) {
                site.error = format!("{}; the sanitizers say: {}", site.error, found.error);
            }
        }
        Some(site)
    }
}

impl Solver for Program {
    fn run(&self, cases: &[Board], mode: RunMode) -> Result<Run, NotRun> {
        let time = (mode == RunMode::ShortLimit).then_some(self.short_limit);
        let mut run = match &self.warm {
            Some(warm) => warm.run(&self.cold, cases, mode)?,
            None => self.cold.answer(cases, time)?.into(),
        };
        run.needs_confirming |= time.is_some() && run.outcomes[0] == Outcome::TimeLimit;
        Ok(run)
    }

    fn cost(&self) -> Cost {
        Cost {
            usual: 25,
            to_the_limit: 500,
            ..Cost::IN_MEMORY
        }
    }

    fn place(&self, cases: &[Board], outcome: &Outcome, mode: RunMode) -> Option<String> {
        let site = match (outcome, mode) {
            (_, RunMode::Confirm) => self.crash_site(cases, outcome),
            (Outcome::Crash(text), _) => self.cold.messages.crash_site(text),
            _ => None,
        };
        site?.place()
    }
}
