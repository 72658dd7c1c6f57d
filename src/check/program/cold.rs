//! Runs a program in a new process, as its judge would.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::build::Build;
use super::form::Form;
use super::limits::Limits;
use super::messages::Messages;
use super::pool::Pool;
use super::process::{End, Run};
use super::reading;
use super::workspace::{Launch, Workspace};
use crate::solver::NotRun;
use crate::{Board, Outcome};

pub(crate) struct ColdRunner {
    pub(crate) form: Form,
    pub(super) launch: Launch,
    pub(super) limits: Limits,
    /// `None` for a command.
    pub(crate) build: Option<Arc<Build>>,
    pub(crate) messages: Messages,
    workspaces: Pool<Workspace>,
    /// The last input on which it ran out of the judge's time or memory. To see that again would
    /// take as long, and show nothing new.
    ran_out: Mutex<Option<(String, Run)>>,
}

impl ColdRunner {
    pub(super) fn new(
        form: Form,
        launch: Launch,
        limits: Limits,
        messages: Messages,
        build: Option<Arc<Build>>,
    ) -> ColdRunner {
        ColdRunner {
            form,
            launch,
            limits,
            build,
            messages,
            workspaces: Pool::new(),
            ran_out: Mutex::default(),
        }
    }

    /// With a `time`, it gets no more than that.
    pub(crate) fn answer(
        &self,
        cases: &[Board],
        time: Option<Duration>,
    ) -> Result<Vec<Outcome>, NotRun> {
        let run = self.run_cases(&self.form.input(cases), cases.len(), time)?;
        self.read(&run, cases.len())
    }

    pub(in crate::check) fn run(&self, input: &str, time: Option<Duration>) -> Result<Run, NotRun> {
        self.run_cases(input, 1, time)
    }

    fn run_cases(&self, input: &str, cases: usize, time: Option<Duration>) -> Result<Run, NotRun> {
        let ran_out = || self.ran_out.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, run)) = ran_out().as_ref().filter(|(known, _)| known == input) {
            return Ok(run.clone());
        }
        let limits = self.limits.within(time.unwrap_or(Duration::MAX));
        let run = self.run_as(&self.launch, input, limits.for_cases(cases))?;
        if run.end == End::MemoryLimit
            || (run.end == End::TimeLimit && limits.time == self.limits.time)
        {
            *ran_out() = Some((input.to_owned(), run.clone()));
        }
        Ok(run)
    }

    /// Whether it takes anything from its standard input.
    pub(crate) fn reads(&self, cases: &[Board], time: Duration) -> Result<bool, NotRun> {
        let (workspace, input) = (self.new_workspace()?, self.form.input(cases));
        workspace.run(&self.launch, &input, self.limits.within(time))?;
        workspace.has_been_read()
    }

    pub(super) fn run_as(
        &self,
        launch: &Launch,
        input: &str,
        limits: Limits,
    ) -> Result<Run, NotRun> {
        let workspace = (self.workspaces.take()).map_or_else(|| self.new_workspace(), Ok)?;
        let run = workspace.run(launch, input, limits);
        self.workspaces.put(workspace);
        run
    }

    pub(in crate::check) fn read(&self, run: &Run, cases: usize) -> Result<Vec<Outcome>, NotRun> {
        reading::outcomes(run, self.form, cases, &self.messages)
    }

    pub(super) fn new_workspace(&self) -> Result<Workspace, NotRun> {
        Workspace::new(&self.messages.folder, self.form)
    }
}
