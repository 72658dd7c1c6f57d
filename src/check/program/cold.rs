//! Runs a program in a new process, as its judge would.

use std::sync::Arc;
use std::time::Duration;

use super::build::Build;
use super::form::Form;
use super::limits::Limits;
use super::messages::Messages;
use super::pool::Pool;
use super::process::Run;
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
    pub(super) workspaces: Pool<Workspace>,
}

impl ColdRunner {
    /// With a `time`, it gets no more than that.
    pub(crate) fn answer(
        &self,
        cases: &[Board],
        time: Option<Duration>,
    ) -> Result<Vec<Outcome>, NotRun> {
        let limits = self.limits_within(time).for_cases(cases.len());
        let run = self.run_as(&self.launch, &self.form.input(cases), limits)?;
        self.read(&run, cases.len())
    }

    pub(in crate::check) fn run(&self, input: &str, time: Option<Duration>) -> Result<Run, NotRun> {
        self.run_as(&self.launch, input, self.limits_within(time))
    }

    /// Whether it takes anything from its standard input.
    pub(crate) fn reads(&self, cases: &[Board], time: Duration) -> Result<bool, NotRun> {
        let (workspace, input) = (self.new_workspace()?, self.form.input(cases));
        workspace.run(&self.launch, &input, self.limits.within(time))?;
        workspace.has_been_read()
    }

    fn limits_within(&self, time: Option<Duration>) -> Limits {
        time.map_or(self.limits, |time| self.limits.within(time))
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
