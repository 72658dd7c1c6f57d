//! Finds the failure that a program is to be accused of: on a sample, on the board that it failed
//! last time, or in a search, and under no judge but its own.

use std::num::NonZeroUsize;
use std::rc::Rc;
use std::time::Duration;

use super::args::Args;
use super::as_judged::{AsJudged, Sanitizers};
use super::sanitize;
use super::search::{Boards, Tried, under};
use crate::check::Program;
use crate::cli::Error;
use crate::cli::options::DefaultLimit;
use crate::oracle::{self, Failure};
use crate::solver::{NotRun, RunMode, Solver};
use crate::{Board, interrupt};

const TIME: Duration = Duration::from_secs(10);

pub(super) struct Finder<'a> {
    pub(super) args: &'a Args,
    /// The inputs of `--board`.
    pub(super) given: Option<&'a [Vec<Board>]>,
    pub(super) jobs: NonZeroUsize,
    /// For the progress bar.
    pub(super) name: String,
    /// The failing input in the program's last report.
    pub(super) last_board: Option<Vec<Board>>,
}

/// A program, and how its search went.
pub(super) struct Searched {
    pub(super) program: Rc<Program>,
    pub(super) boards: Boards,
    pub(super) tried: Tried,
    /// Whether it still fails the board in its last report, if it has one.
    pub(super) fails_last_board: Option<bool>,
}

impl Finder<'_> {
    pub(super) fn find(&self, program: Rc<Program>) -> Result<Searched, Error> {
        self.under_the_best_judge(self.search(program)?)
    }

    fn search(&self, program: Rc<Program>) -> Result<Searched, Error> {
        let boards = match self.given {
            Some(inputs) => Boards::given(&program, inputs)?,
            None => {
                let budget = DefaultLimit::Time(TIME);
                Boards::Generated(self.args.boards.plan(program.rules(), budget, self.jobs)?)
            }
        };
        let solver = AsJudged::plain(&program);
        let last_board = self.try_last_board(&program)?;
        let fails_last_board = last_board.as_ref().map(Option::is_some);
        let last_failure = last_board.flatten().map(|failure| Tried {
            boards: failure.index as u64 + 1,
            failure: Some(failure),
            is_seeded: false,
        });
        let sample = failure_on_a_sample(&program);
        let tried = match (sample, last_failure) {
            // A search would begin with this sample, and might be luckier.
            (Some(failure), _) if self.given.is_none() => Tried {
                boards: boards_up_to_a_sample(&program, &failure),
                failure: Some(failure),
                is_seeded: true,
            },
            // A seed must give the same search, whatever happened before.
            (_, Some(last)) if self.args.boards.seed.is_none() => last,
            (_, last) => {
                let label = format!("{} under {}", self.name, program.rules());
                let tried = boards.search(&solver, &label)?;
                last.filter(|_| tried.failure.is_none()).unwrap_or(tried)
            }
        };
        Ok(Searched {
            program,
            boards,
            tried,
            fails_last_board,
        })
    }

    /// If the program has a report from an earlier run, how it does on that input now.
    fn try_last_board(&self, program: &Program) -> Result<Option<Option<Failure>>, NotRun> {
        if self.given.is_some() || program.judge_is_a_guess() {
            return Ok(None);
        }
        let cases = self.last_board.as_ref();
        let cases = cases.and_then(|cases| under(program.rules(), cases).ok());
        let Some(cases) = cases.filter(|it| it.len() <= program.max_cases()) else {
            return Ok(None);
        };
        let sanitized = sanitize::as_the_judge_does(program)?;
        let sanitizers = sanitized.as_ref().map_or(Sanitizers::Off, Sanitizers::On);
        let solver = AsJudged::plain(program).with(sanitizers);
        oracle::test(&solver, &cases, RunMode::Confirm).map(Some)
    }

    /// A program may solve the samples of a judge that it was not written for. So before it is
    /// accused, it is tried under each other judge whose samples it solves.
    fn under_the_best_judge(&self, first: Searched) -> Result<Searched, Error> {
        let is_open = self.args.rules.is_none() && first.program.failed_sample().is_none();
        let Some(failure) = first.tried.failure.as_ref().filter(|_| is_open) else {
            return Ok(first);
        };
        let fails = |program: &Program| -> Result<bool, NotRun> {
            let cases = under(program.rules(), &failure.cases).unwrap_or_default();
            for cases in cases.chunks(program.max_cases()) {
                if oracle::test(&AsJudged::plain(program), cases, RunMode::Confirm)?.is_some() {
                    return Ok(true);
                }
            }
            Ok(false)
        };
        let better = || {
            for program in first.program.for_other_judges()? {
                // Only a failure that comes again, and only in this format, can be the format's doing.
                if fails(&program)? || !fails(&first.program)? {
                    continue;
                }
                let samples = program.first_inputs().concat().len() as u64;
                let other = match self.search(program.into()) {
                    Err(Error::Refused(_)) => continue,
                    other => other?,
                };
                let lasts_longer = other.tried.boards > first.tried.boards.max(samples);
                if !interrupt::requested() && (other.tried.failure.is_none() || lasts_longer) {
                    return Ok(Some(other));
                }
            }
            Ok(None)
        };
        match better() {
            Err(Error::Program(NotRun::Interrupted)) => Ok(first),
            other => Ok(other?.unwrap_or(first)),
        }
    }
}

pub(super) fn failure_on_a_sample(program: &Program) -> Option<Failure> {
    let (cases, outcomes) = program.failed_sample()?;
    oracle::compare(cases, outcomes)
}

fn boards_up_to_a_sample(program: &Program, failure: &Failure) -> u64 {
    let inputs = program.first_inputs().into_iter();
    let earlier = inputs.take_while(|cases| *cases != failure.cases).flatten();
    (earlier.count() + failure.index + 1) as u64
}
