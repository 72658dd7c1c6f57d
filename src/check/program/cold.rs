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

pub(super) struct ColdRunner {
    pub(super) form: Form,
    pub(super) launch: Launch,
    pub(super) limits: Limits,
    /// `None` for a command.
    pub(super) build: Option<Arc<Build>>,
    pub(super) messages: Messages,
    pub(super) workspaces: Pool<Workspace>,
}

impl ColdRunner {
    /// With a `time`, it gets no more than that.
    pub(super) fn answer(
        &self,
        cases: &[Board],
        time: Option<Duration>,
    ) -> Result<Vec<Outcome>, NotRun> {
        self.read(&self.run(&self.form.input(cases), time)?, cases.len())
    }

    pub(super) fn run(&self, input: &str, time: Option<Duration>) -> Result<Run, NotRun> {
        let limits = time.map_or(self.limits, |time| self.limits.within(time));
        self.run_as(&self.launch, input, limits)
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

    pub(super) fn read(&self, run: &Run, cases: usize) -> Result<Vec<Outcome>, NotRun> {
        reading::outcomes(run, self.form, cases, &self.messages)
    }

    pub(super) fn new_workspace(&self) -> Result<Workspace, NotRun> {
        Workspace::new(&self.messages.folder, self.form.has_answer_file())
    }
}
