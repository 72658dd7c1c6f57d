//! A program as its judge would see it. This needs the right answer, which the program never knows.

use std::num::NonZeroUsize;
use std::slice;

use crate::check::{Program, Sanitized};
use crate::solver::{CrashSite, NotRun, Outcomes, RunMode, Solver};
use crate::{Board, Outcome, Verdict, reference};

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

    fn ask(&self, cases: &[Board], mode: RunMode) -> Result<Outcomes, NotRun> {
        if let Some(sanitized) = self.sanitized()
            && let Some(found) = sanitized.find(cases)?
        {
            let crash = Outcome::Crash(format!("stopped by the sanitizers: {found}"));
            return Ok(vec![crash; cases.len()].into());
        }
        match self.sanitizers {
            Sanitizers::Only(_) => Ok((cases.iter().map(reference::expected))
                .map(Outcome::Answer)
                .collect()),
            _ => self.program.answer_cases(cases, mode),
        }
    }
}

impl Solver for AsJudged<'_> {
    fn answer(&self, board: &Board, mode: RunMode) -> Result<Outcome, NotRun> {
        Ok(self.answer_cases(slice::from_ref(board), mode)?.remove(0))
    }

    /// A program that was promised a way up never sees a board without one, and passes it.
    fn answer_cases(&self, cases: &[Board], mode: RunMode) -> Result<Outcomes, NotRun> {
        if !self.program.is_promised_a_way_up() {
            return self.ask(cases, mode);
        }
        let is_asked = |board: &Board| reference::expected(board) != -1;
        let asked: Vec<Board> = cases.iter().filter(|it| is_asked(it)).cloned().collect();
        let outcomes = (!asked.is_empty()).then(|| self.ask(&asked, mode));
        let mut outcomes = outcomes.transpose()?.into_iter().flatten();
        let outcome = |board| is_asked(board).then(|| outcomes.next()).flatten();
        let outcomes = cases.iter().map(outcome);
        Ok(outcomes
            .map(|it| it.unwrap_or(Outcome::Answer(-1)))
            .collect())
    }

    fn takes(&self, board: &Board) -> bool {
        let is_ruled_out = self.program.is_promised_a_way_up() && reference::expected(board) == -1;
        self.program.takes(board) && !is_ruled_out
    }

    fn input(&self, cases: &[Board]) -> String {
        self.program.input(cases)
    }

    fn max_cases(&self) -> usize {
        self.program.max_cases()
    }

    fn first_inputs(&self) -> Vec<Vec<Board>> {
        self.program.first_inputs()
    }

    fn cost(&self, verdict: Verdict) -> u64 {
        let slowdown = match self.sanitizers {
            Sanitizers::Off => 1,
            Sanitizers::On(_) => 4,
            // A warning is not worth a long shrinking.
            Sanitizers::Only(_) => 32,
        };
        slowdown * self.program.cost(verdict)
    }

    fn jobs(&self) -> NonZeroUsize {
        self.jobs
    }

    fn needs_confirming(&self, outcome: &Outcome) -> bool {
        self.program.needs_confirming(outcome)
    }

    fn crash_site(&self, cases: &[Board], outcome: &Outcome) -> Option<CrashSite> {
        let sanitized = self
            .sanitized()
            .filter(|_| matches!(outcome, Outcome::Crash(_)));
        let found = sanitized.and_then(|it| it.locate(cases).ok()?);
        found.or_else(|| self.program.crash_site(cases, outcome))
    }
}
