//! Someone's program, as a solver: built, and run under its judge's limits.
//!
//! A `submission` is read and then built in one of the `languages`, for each `form` in which it may
//! take its boards. Once its form is known it is a [`Program`], which runs `cold` or `warm`. Nothing
//! here knows the right answer to any board.

mod build;
mod cold;
mod copy;
mod form;
mod languages;
mod limits;
mod messages;
mod pool;
mod process;
mod reading;
mod sanitizer;
mod source;
mod submission;
mod warm;
mod workspace;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use crate::board::samples::samples;
use crate::board::write;
use crate::solver::{self, Cost, CrashSite, NotRun, RunMode, Solver};
use crate::text::spelled;
use crate::{Board, Outcome, Rules};
pub(crate) use cold::ColdRunner;
pub(crate) use copy::{Copy, Preload};
pub(crate) use form::{Form, Interface};
pub(crate) use languages::Language;
pub(crate) use languages::is_source;
pub(crate) use limits::Overrides;
pub(crate) use limits::SHORT_RUN;
use limits::short_limit;
pub(super) use process::{End, Run};
pub(crate) use process::{Sweeper, treat_quit_as_an_interrupt};
pub(crate) use reading::cannot_run;
pub(crate) use sanitizer::Sanitized;
pub(crate) use source::{Source, pattern};
pub(crate) use submission::{Error, Submission};
pub use submission::{Settings, Target};
use warm::WarmRunner;
pub(crate) use workspace::cannot_prepare;

/// A program that is ready to answer boards, from any number of threads. Dropping it ends its
/// processes and removes its files.
pub struct Program {
    placement: Placement,
    pub(crate) short_limit: Duration,
    warm: Option<WarmRunner>,
    cold: ColdRunner,
    /// Last, so that its folder is removed after the processes in it have ended.
    pub(crate) submission: Arc<Submission>,
}

/// The judge that a program was found to be written for.
pub(crate) struct Placement {
    pub(crate) rules: Rules,
    /// Why this judge was chosen, to follow its name.
    pub(crate) reason: String,
    pub(crate) is_a_guess: bool,
    pub(crate) failed_sample: Option<(Vec<Board>, Vec<Outcome>)>,
}

impl Target {
    /// The file or the command, as the user gave it.
    pub(crate) fn name(&self) -> String {
        match self {
            Target::File(path) => spelled(path),
            Target::Command(words) => spelled(words.join(" ".as_ref())),
        }
    }

    pub(crate) fn file(&self) -> Option<&Path> {
        match self {
            Target::File(path) => Some(path),
            Target::Command(_) => None,
        }
    }
}

impl Program {
    /// `usual_time` is that of a run that ended well, if any did.
    pub(crate) fn placed(
        submission: Arc<Submission>,
        cold: ColdRunner,
        placement: Placement,
        usual_time: Option<Duration>,
    ) -> Program {
        let short_limit = short_limit(usual_time.unwrap_or(Duration::from_millis(40)));
        Program {
            placement,
            short_limit,
            warm: WarmRunner::new(&cold, short_limit).filter(|_| !submission.settings.cold),
            cold,
            submission,
        }
    }

    pub(crate) fn form(&self) -> Form {
        self.cold.form
    }

    /// The rules that its boards are to follow.
    pub fn rules(&self) -> Rules {
        self.placement.rules
    }

    /// Some sentences that say which judge was chosen, and why.
    pub(crate) fn judge_in_words(&self) -> String {
        format!(
            "Judge: {}, {}.",
            self.placement.rules.judge().title,
            self.placement.reason
        )
    }

    /// Whether it solves no judge's samples, and nothing else settles its judge.
    pub(crate) fn judge_is_a_guess(&self) -> bool {
        self.placement.is_a_guess
    }

    /// The sample that it failed while its judge was being found, and what it did with that.
    pub(crate) fn failed_sample(&self) -> Option<(&[Board], &[Outcome])> {
        let (cases, outcomes) = self.placement.failed_sample.as_ref()?;
        Some((cases, outcomes))
    }

    /// Whether it is written for a format that promised a way to the last square.
    pub(crate) fn is_promised_a_way_up(&self) -> bool {
        self.cold.form.interface == Interface::Commas
    }

    /// Why a program in a language that is usually kept warm now runs cold.
    pub fn went_cold(&self) -> Option<&str> {
        self.warm.as_ref()?.ended()
    }

    /// What a warm run gave for these cases, if the cold run that has just been made did not, and the
    /// server is not to blame.
    pub(crate) fn unexplained_warm_run(&self, cases: &[Board]) -> Option<Vec<Outcome>> {
        self.warm.as_ref()?.unexplained(cases)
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
            .map_or(Ok(None), |build| build.sanitized())?;
        Ok(launch.map(|launch| Sanitized::new(&self.cold, launch)))
    }

    /// Its build under the sanitizers, if its judge uses them.
    pub(crate) fn sanitized_by_its_judge(&self) -> Result<Option<Sanitized<'_>>, NotRun> {
        match self.rules().judge().running.uses_sanitizers {
            true => self.sanitized(),
            false => Ok(None),
        }
    }

    /// The command that starts it, for a benchmark to run with nothing of ours around it.
    pub fn bare_command(&self) -> std::process::Command {
        self.cold.launch.command(&self.cold.messages.folder)
    }

    /// The text that makes it see these cases.
    pub(crate) fn input(&self, cases: &[Board]) -> String {
        match self.cold.form.interface {
            Interface::Function => write::input(cases),
            Interface::Input | Interface::Commas => self.cold.form.input(cases),
        }
    }

    /// The most cases that it takes in one input.
    pub(crate) fn max_cases(&self) -> usize {
        let calls = self
            .cold
            .form
            .function()
            .map(|called| called.calls_in_a_process);
        self.placement
            .rules
            .judge()
            .max_cases
            .max(calls.unwrap_or(1))
    }

    /// Each sample alone, and then both together if it takes several cases.
    pub(crate) fn sample_inputs(&self) -> Vec<Vec<Board>> {
        let both = samples(self.placement.rules).to_vec();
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
    fn run(&self, cases: &[Board], mode: RunMode) -> Result<solver::Run, NotRun> {
        let time = match mode {
            RunMode::ShortLimit => Some(self.short_limit),
            RunMode::Search => Some(self.short_limit.max(self.cold.limits.time / 8)),
            RunMode::Confirm => None,
        };
        let mut run = match &self.warm {
            // A long run has little to gain from a server.
            Some(warm) if cases.len() <= SHORT_RUN => warm.run(&self.cold, cases, mode, time)?,
            _ => self.cold.answer(cases, time)?.into(),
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
