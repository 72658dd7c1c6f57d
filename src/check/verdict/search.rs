//! Finds a program's first failure: on a sample, on the board that it failed last time, or in a search.

use std::rc::Rc;

use super::as_judged::{AsJudged, Sanitizers};
use super::boards::{Boards, Tried, under};
use super::options::Options;
use super::{sanitize, suite, words};
use crate::check::program::{Error, Program, Target};
use crate::oracle::{self, Failure, Oracle};
use crate::solver::{NotRun, RunMode};
use crate::suite::Marks;
use crate::text::one_line;
use crate::{Board, Generator};

/// The boards that the default search tries at the least.
pub(super) const FULL_SEARCH: u64 = 1_000;

/// A program, and how its search went.
pub(super) struct Searched {
    pub(super) program: Rc<Program>,
    pub(super) boards: Boards,
    pub(super) tried: Tried,
    /// Whether it still fails the board in its last report, if it has one.
    pub(super) fails_last_board: Option<bool>,
    pub(super) marks: Option<Marks>,
}

impl Searched {
    /// Whether it has had as much of a search as the default gives.
    pub(super) fn is_full(&self) -> bool {
        let is_the_mix =
            self.boards.given.is_none() && self.boards.plan.generator == Generator::Mix;
        is_the_mix && self.tried.boards >= FULL_SEARCH
    }

    /// The generated boards that it passed before its failing input.
    pub(super) fn passed_boards(&self) -> impl Iterator<Item = Board> {
        let count = match &self.tried.failure {
            Some(failure) if self.tried.is_seeded => self.tried.boards as usize - failure.index - 1,
            _ => 0,
        };
        self.boards.inputs(&self.program).flatten().take(count)
    }
}

pub(super) fn search(
    program: Rc<Program>,
    target: &Target,
    options: &Options,
) -> Result<Searched, Error> {
    let boards = Boards::new(&program, options)?;
    let last_board = try_last_board(&program, options)?;
    let fails_last_board = last_board.as_ref().map(Option::is_some);
    let last_failure = last_board.flatten().map(|failure| Tried {
        boards: failure.index as u64 + 1,
        failure: Some(failure),
        is_seeded: false,
    });
    let label = format!(
        "{} under {}",
        one_line(&words::name(target)),
        program.rules()
    );
    let marked = options
        .suite
        .map(|cases| suite::mark(&program, cases, &label, options));
    let (on_the_suite, marks) = marked.transpose()?.unzip();
    let tried = match (on_the_suite, failure_on_a_sample(&program), last_failure) {
        (Some(tried), ..) => tried,
        // A search would begin with this sample, and might be luckier.
        (_, Some(failure), _) if options.given.is_none() => Tried {
            boards: boards_up_to_a_sample(&program, &failure),
            failure: Some(failure),
            is_seeded: true,
        },
        // A seed must give the same search, whatever happened before.
        (.., Some(last)) if !options.search.seed_is_given => last,
        (.., last) => {
            let solver = AsJudged::plain(&program);
            let tried = boards.search(&program, &solver, &label, options.progress)?;
            last.filter(|_| tried.failure.is_none()).unwrap_or(tried)
        }
    };
    Ok(Searched {
        program,
        boards,
        tried,
        fails_last_board,
        marks,
    })
}

/// If the program has a report from an earlier run, how it does on that input now.
fn try_last_board(program: &Program, options: &Options) -> Result<Option<Option<Failure>>, NotRun> {
    if options.given.is_some() || program.judge_is_a_guess() {
        return Ok(None);
    }
    let cases = options.last_input.as_ref();
    let cases = cases.and_then(|cases| under(program.rules(), cases).ok());
    let Some(cases) = cases.filter(|cases| cases.len() <= program.max_cases()) else {
        return Ok(None);
    };
    let sanitized = sanitize::as_the_judge_does(program)?;
    let sanitizers = sanitized.as_ref().map_or(Sanitizers::Off, Sanitizers::On);
    let solver = AsJudged::plain(program).with(sanitizers);
    oracle::test(&solver, &cases, RunMode::Confirm).map(Some)
}

pub(super) fn failure_on_a_sample(program: &Program) -> Option<Failure> {
    let (cases, outcomes) = program.failed_sample()?;
    Oracle::Reference.compare(cases, outcomes)
}

fn boards_up_to_a_sample(program: &Program, failure: &Failure) -> u64 {
    let inputs = program.sample_inputs().into_iter();
    let earlier = inputs.take_while(|cases| *cases != failure.cases).flatten();
    (earlier.count() + failure.index + 1) as u64
}
