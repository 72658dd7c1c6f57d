//! Finds a program's first failure: on a sample, on the board that it failed last time, or in a search.

use std::rc::Rc;

use super::as_judged::{AsJudged, Sanitizers, is_spared};
use super::options::Options;
use super::suite;
use super::workload::{FULL_SEARCH, Tried, Workload, under};
use crate::check::program::{Error, Program, Target};
use crate::diagnose::Recorded;
use crate::oracle::{self, Failure, Oracle};
use crate::solver::{NotRun, Run, RunMode, Solver};
use crate::suite::Marks;
use crate::text::one_line;
use crate::{Board, Generator, Outcome};

/// A program, and how its search went.
pub(super) struct Searched {
    pub(super) program: Rc<Program>,
    pub(super) workload: Workload,
    pub(super) tried: Tried,
    pub(super) marks: Option<Marks>,
    /// How it does on the input in its last report, if it has one.
    pub(super) last_input: Option<LastInput>,
}

pub(super) enum LastInput {
    IsRight,
    StillFails(Failure),
    /// Its format has changed to one that promises a way up, and the board has none.
    IsSpared,
}

impl Searched {
    /// Whether it has had as much of a search as the default gives.
    pub(super) fn is_full(&self) -> bool {
        let is_the_mix =
            self.workload.given.is_none() && self.workload.plan.generator == Generator::Mix;
        is_the_mix && self.tried.boards >= FULL_SEARCH
    }
}

pub(super) fn search(
    program: Rc<Program>,
    target: &Target,
    options: &Options,
) -> Result<Searched, Error> {
    let workload = Workload::new(&program, options)?;
    let last_input = try_last_input(&program, options)?;
    let last_failure = match &last_input {
        Some(LastInput::StillFails(failure)) => Some(Tried {
            boards: failure.index as u64 + 1,
            failure: Some(failure.clone()),
            ..Tried::default()
        }),
        _ => None,
    };
    let label = format!("{} under {}", one_line(&target.name()), program.rules());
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
            ..Tried::default()
        },
        // A seed must give the same search, whatever happened before.
        (.., Some(last)) if !options.search.seed_is_given => last,
        (.., last) => {
            let tried = in_a_hurry(&program, &workload, &label, options)?;
            last.filter(|_| tried.failure.is_none()).unwrap_or(tried)
        }
    };
    Ok(Searched {
        program,
        workload,
        tried,
        last_input,
        marks,
    })
}

/// A run to the judge's time limit takes seconds, so only the board that is shown is to get one. The
/// search stops at a run that is merely slow, and that is shrunk at once. If no board on the way
/// down meets the judge's limit, the search begins again, and waits for every run.
fn in_a_hurry(
    program: &Program,
    workload: &Workload,
    label: &str,
    options: &Options,
) -> Result<Tried, NotRun> {
    let solver = AsJudged {
        jobs: options.jobs,
        ..AsJudged::plain(program)
    };
    let search = |solver: &dyn Solver| workload.search(program, solver, label, options.progress);
    if workload.given.is_some() {
        return search(&solver);
    }
    let tried = search(&Hurried(solver))?;
    let Some(failure) = tried.failure.clone().filter(|_| tried.ran_out()) else {
        return Ok(tried);
    };
    options.begin(label, "it is slow on a board; shrinking");
    let recorded = Recorded::new(&solver, workload.record(program, &tried));
    let found = recorded.minimize(failure)?;
    if !found.is_confirmed {
        return search(&solver);
    }
    let shrunk = Some((found, recorded.into_record()));
    Ok(Tried { shrunk, ..tried })
}

/// Takes a time-out for a failure, without a run to confirm it.
struct Hurried<'a>(AsJudged<'a>);

impl Solver for Hurried<'_> {
    fn run(&self, cases: &[Board], mode: RunMode) -> Result<Run, NotRun> {
        let mut run = self.0.run(cases, mode)?;
        run.needs_confirming &= !run.outcomes.contains(&Outcome::TimeLimit);
        Ok(run)
    }
}

/// If the program has a report from an earlier run, how it does on that input now.
fn try_last_input(program: &Program, options: &Options) -> Result<Option<LastInput>, NotRun> {
    if options.given.is_some() || program.judge_is_a_guess() {
        return Ok(None);
    }
    let cases = options.last_input.as_ref();
    let cases = cases.and_then(|cases| under(program.rules(), cases).ok());
    let Some(cases) = cases.filter(|cases| cases.len() <= program.max_cases()) else {
        return Ok(None);
    };
    if cases.iter().any(|board| is_spared(program, board)) {
        return Ok(Some(LastInput::IsSpared));
    }
    let sanitized = program.sanitized_by_its_judge()?;
    let sanitizers = sanitized.as_ref().map_or(Sanitizers::Off, Sanitizers::On);
    let solver = AsJudged::plain(program).with(sanitizers);
    let failure = oracle::test(&solver, &cases, RunMode::Confirm)?;
    Ok(Some(
        failure.map_or(LastInput::IsRight, LastInput::StillFails),
    ))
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
