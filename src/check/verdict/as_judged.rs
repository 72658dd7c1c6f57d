//! A program as its judge would see it. This needs the right answer, which the program never knows.

use std::num::NonZeroUsize;

use crate::check::program::{Program, Sanitized};
use crate::oracle::Oracle;
use crate::solver::{Cost, CrashSite, NotRun, Run, RunMode, Solver};
use crate::{Board, Outcome, reference};

#[derive(Clone, Copy)]
pub(super) struct AsJudged<'a> {
    pub(super) program: &'a Program,
    pub(super) sanitizers: Sanitizers<'a>,
    pub(super) jobs: NonZeroUsize,
}

#[derive(Clone, Copy)]
pub(super) enum Sanitizers<'a> {
    Off,
    /// What they find is a crash.
    On(&'a Sanitized<'a>),
    /// What they find is a crash, and nothing else is in question.
    Only(&'a Sanitized<'a>),
}

impl<'a> AsJudged<'a> {
    pub(super) fn plain(program: &'a Program) -> Self {
        AsJudged {
            program,
            sanitizers: Sanitizers::Off,
            jobs: NonZeroUsize::MIN,
        }
    }

    pub(super) fn with(self, sanitizers: Sanitizers<'a>) -> Self {
        AsJudged { sanitizers, ..self }
    }

    fn sanitized(&self) -> Option<&'a Sanitized<'a>> {
        match self.sanitizers {
            Sanitizers::Off => None,
            Sanitizers::On(sanitized) | Sanitizers::Only(sanitized) => Some(sanitized),
        }
    }

    /// What lies behind this outcome of these cases, if it is a crash and that can be told.
    pub(super) fn crash_site(&self, cases: &[Board], outcome: &Outcome) -> Option<CrashSite> {
        let sanitized = (self.sanitized()).filter(|_| matches!(outcome, Outcome::Crash(_)));
        let found = sanitized.and_then(|sanitized| sanitized.locate(cases).ok()?);
        found.or_else(|| self.program.crash_site(cases, outcome))
    }

    fn ask(&self, cases: &[Board], mode: RunMode) -> Result<Run, NotRun> {
        if let Some(sanitized) = self.sanitized()
            && let Some(found) = sanitized.find(cases)?
        {
            let crash = Outcome::Crash(format!("stopped by the sanitizers: {found}"));
            return Ok(vec![crash; cases.len()].into());
        }
        match self.sanitizers {
            Sanitizers::Only(_) => Ok(Run::of_each(cases, |board| {
                reference::expected(board).into()
            })),
            _ => self.run_plain(cases, mode),
        }
    }

    /// A warm run that was wrong stands though a cold one is right, unless the server is to blame.
    fn run_plain(&self, cases: &[Board], mode: RunMode) -> Result<Run, NotRun> {
        let run = self.program.run(cases, mode)?;
        let is_right = |run: &Run| Oracle::Reference.compare(cases, &run.outcomes).is_none();
        let warm = self.program.unexplained_warm_run(cases);
        Ok(warm.filter(|_| is_right(&run)).map_or(run, Run::from))
    }
}

/// Whether the program's format promised that it would never get this board.
pub(super) fn is_spared(program: &Program, board: &Board) -> bool {
    program.is_promised_a_way_up() && reference::expected(board) == -1
}

impl Solver for AsJudged<'_> {
    /// A board that the program is spared counts as passed.
    fn run(&self, cases: &[Board], mode: RunMode) -> Result<Run, NotRun> {
        let mut asked = cases.to_vec();
        asked.retain(|board| !is_spared(self.program, board));
        let mut run = match asked.is_empty() {
            true => Run::default(),
            false => self.ask(&asked, mode)?,
        };
        for (index, board) in cases.iter().enumerate() {
            if is_spared(self.program, board) {
                run.outcomes.insert(index, Outcome::Answer(-1));
            }
        }
        Ok(run)
    }

    fn cost(&self) -> Cost {
        let slowdown = match self.sanitizers {
            Sanitizers::Off => 1,
            Sanitizers::On(_) => 4,
            // A warning is not worth a long shrinking.
            Sanitizers::Only(_) => 32,
        };
        let plain = self.program.cost();
        Cost {
            usual: slowdown * plain.usual,
            to_the_limit: slowdown * plain.to_the_limit,
            jobs: self.jobs,
        }
    }

    fn takes(&self, board: &Board) -> bool {
        self.program.takes(board) && !is_spared(self.program, board)
    }

    fn place(&self, cases: &[Board], outcome: &Outcome, mode: RunMode) -> Option<String> {
        match mode {
            RunMode::Confirm => self.crash_site(cases, outcome)?.place(),
            _ => self.program.place(cases, outcome, mode),
        }
    }
}
