//! Someone's program, as a solver: built, matched to its judge, and run under that judge's limits.

mod build;
mod detect;
mod form;
mod hints;
mod language;
mod layout;
mod limits;
mod process;
mod reading;
mod sanitizer;
mod source;
mod unbuilt;
mod warm;
mod workspace;

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, slice};

use tempfile::TempDir;

use crate::board::samples::sample_inputs;
use crate::board::write;
use crate::solver::{NotRun, Outcomes, RunMode, Solver};
use crate::text::one_line;
use crate::{Board, Outcome, Rules, Verdict};
use build::Build;
use form::Form;
use limits::Limits;
pub use limits::Overrides;
use process::Run;
pub(crate) use process::Sweeper;
pub use unbuilt::Target;
use unbuilt::Unbuilt;
use warm::{Server, Warmth};
use workspace::{Launch, Workspace};

/// How the user wants a program run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    /// The judge, if it is not to be detected.
    pub rules: Option<Rules>,
    pub limits: Overrides,
    /// Whether every run gets a process of its own.
    pub cold: bool,
}

/// Why a program cannot be checked.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("cannot read {}: {error}", one_line(&path.to_string_lossy()))]
    Unreadable { path: PathBuf, error: io::Error },
    /// The user asked for something that cannot be done. The text says what would work.
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    NotRun(#[from] NotRun),
}

/// A program that is ready to answer boards, from any number of threads. Dropping it ends its
/// processes and removes its files.
pub struct Program {
    rules: Rules,
    form: Form,
    /// Why this judge was chosen, as the end of a sentence.
    reason: String,
    launch: Launch,
    /// `None` for a command.
    build: Option<Build>,
    limits: Limits,
    /// What a run takes on the samples.
    usual_time: Duration,
    warmth: Option<Warmth>,
    /// Those not in use. There come to be as many as there are threads.
    desks: Mutex<Vec<Desk>>,
    /// Last, so that it is removed after the processes in it have ended.
    folder: TempDir,
}

/// What one thread needs to run the program.
struct Desk {
    server: Option<Server>,
    workspace: Workspace,
}

impl Program {
    /// Builds the program, and finds out how it takes its boards.
    ///
    /// # Errors
    ///
    /// If it cannot be read, built or started.
    pub fn new(target: &Target, settings: Settings) -> Result<Program, Error> {
        let mut unbuilt = Unbuilt::new(target, settings.limits)?;
        let choice = detect::choose(&mut unbuilt, settings.rules)?;
        let rules = settings.rules.unwrap_or(choice.form.judge());
        let launch = unbuilt.launch(choice.form)?;
        let build = unbuilt.take_build(choice.form);
        let warmth = build.as_ref().and_then(Build::warmth);
        Ok(Program {
            rules,
            form: choice.form,
            reason: choice.reason,
            launch,
            build,
            limits: unbuilt.limits(rules),
            usual_time: choice.usual_time,
            warmth: warmth.filter(|_| !settings.cold),
            desks: Mutex::default(),
            folder: unbuilt.folder,
        })
    }

    /// The rules that its boards are to follow.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// A sentence that says which judge was chosen, and why.
    pub(crate) fn judge_in_words(&self) -> String {
        format!("Judge: {}, {}.", self.rules.judge().title, self.reason)
    }

    /// Why a program in a language that is usually kept warm now runs cold.
    pub fn went_cold(&self) -> Option<&str> {
        self.warmth.as_ref()?.ended()
    }

    /// The command that starts it, for a benchmark to run with nothing of ours around it.
    #[cfg(feature = "internals")]
    pub fn bare_command(&self) -> std::process::Command {
        self.launch.command(self.folder.path())
    }

    fn limits(&self, mode: RunMode) -> Limits {
        match mode {
            RunMode::ShortLimit => self.limits.hasty(self.usual_time),
            RunMode::Search | RunMode::Confirm => self.limits,
        }
    }

    fn run_cold(&self, desk: &Desk, cases: &[Board], mode: RunMode) -> Result<Run, NotRun> {
        let input = self.form.input(cases);
        desk.workspace.run(&self.launch, &input, self.limits(mode))
    }

    fn read(&self, run: &Run, cases: usize) -> Vec<Outcome> {
        reading::outcomes(run, self.form, cases, self.folder.path())
    }

    fn at_a_desk<T>(&self, work: impl FnOnce(&mut Desk) -> Result<T, NotRun>) -> Result<T, NotRun> {
        let free = self.free_desks().pop();
        let mut desk = match free {
            Some(desk) => desk,
            None => Desk {
                server: None,
                workspace: Workspace::new(self.folder.path(), self.form.has_answer_file())?,
            },
        };
        let result = work(&mut desk);
        self.free_desks().push(desk);
        result
    }

    fn free_desks(&self) -> MutexGuard<'_, Vec<Desk>> {
        self.desks.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Solver for Program {
    fn answer(&self, board: &Board, mode: RunMode) -> Result<Outcome, NotRun> {
        Ok(self.answer_cases(slice::from_ref(board), mode)?.remove(0))
    }

    fn answer_cases(&self, cases: &[Board], mode: RunMode) -> Result<Outcomes, NotRun> {
        self.at_a_desk(|desk| match &self.warmth {
            Some(warmth) if warmth.ended().is_none() => warmth.answer(self, desk, cases, mode),
            _ => Ok(self.read(&self.run_cold(desk, cases, mode)?, cases.len())),
        })
        .map(Outcomes::from)
    }

    fn input(&self, cases: &[Board]) -> String {
        match self.form {
            Form::Function(_) => write::input(cases),
            form => form.input(cases),
        }
    }

    fn max_cases(&self) -> usize {
        self.rules.judge().max_cases
    }

    fn first_inputs(&self) -> Vec<Vec<Board>> {
        sample_inputs(self.rules)
    }

    fn cost(&self, verdict: Verdict) -> u64 {
        if verdict.is_exhaustion() { 500 } else { 25 }
    }

    fn needs_confirming(&self, _: &Outcome) -> bool {
        true
    }
}
