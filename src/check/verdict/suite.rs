//! Runs a program on every case of a suite, and counts the right ones.

use super::as_judged::{AsJudged, Sanitizers};
use super::options::{Options, Progress};
use super::workload::Tried;
use crate::check::program::Program;
use crate::oracle::{self, Failure, Oracle};
use crate::solver::{NotRun, RunMode, Solver};
use crate::suite::{Marks, StoredCase};
use crate::{Board, Outcome, Verdict, interrupt, reference};

/// A program that runs out of time on this many cases at the start may well never end at all.
const PATIENCE: usize = 3;

/// Each case gets a process of its own. The failure is that of the first case to fail.
pub(super) fn mark(
    program: &Program,
    cases: &[StoredCase],
    label: &str,
    options: &Options,
) -> Result<(Tried, Marks), NotRun> {
    let sanitized = program.sanitized_by_its_judge()?;
    let solver =
        AsJudged::plain(program).with(sanitized.as_ref().map_or(Sanitizers::Off, Sanitizers::On));
    let all = Vec::from_iter(cases.iter().flat_map(|(_, boards)| boards).cloned());
    (options.progress)(Progress::Search(label, Some(all.len() as u64)));

    // Each failure, with the number of its case.
    let mut failures: Vec<(usize, Failure)> = Vec::new();
    let mut hurried = 0;
    for (number, (_, boards)) in cases.iter().enumerate() {
        if number == PATIENCE
            && failures
                .iter()
                .filter(|(_, failure)| is_late(failure))
                .count()
                == PATIENCE
            && let Some(rest) = all_run_out_of_a_short_time(program, &cases[number..])?
        {
            hurried = rest.len();
            failures.extend((number..).zip(rest));
            break;
        }
        let failure = test(&solver, boards, RunMode::Confirm)?;
        failures.extend(failure.map(|failure| (number, failure)));
        (options.progress)(Progress::Passed(boards.len() as u64));
    }
    if failures.is_empty() && program.max_cases() > program.rules().judge().max_cases {
        failures = in_one_process(&solver, &all)?;
    }

    let failed = failures.iter().map(|(number, _)| cases[*number].0.clone());
    let marks = Marks {
        cases: cases.len(),
        failed: failed.collect(),
        hurried,
    };
    let first = failures.into_iter().next();
    let up_to = first.as_ref().map_or(cases.len(), |(number, _)| number + 1);
    let tried = Tried {
        boards: cases[..up_to]
            .iter()
            .map(|(_, boards)| boards.len() as u64)
            .sum(),
        failure: first.map(|(_, failure)| failure),
        ..Tried::default()
    };
    Ok((tried, marks))
}

fn test(solver: &AsJudged, boards: &[Board], mode: RunMode) -> Result<Option<Failure>, NotRun> {
    match interrupt::requested() {
        true => Err(NotRun::Interrupted),
        false => oracle::test(solver, boards, mode),
    }
}

fn is_late(failure: &Failure) -> bool {
    failure.verdict() == Verdict::TimeLimit
}

/// Their failures, or `None` if any case ends. Then every one deserves its full time.
fn all_run_out_of_a_short_time(
    program: &Program,
    cases: &[StoredCase],
) -> Result<Option<Vec<Failure>>, NotRun> {
    let hurry = |(_, boards): &StoredCase| {
        let failure = test(&AsJudged::plain(program), boards, RunMode::ShortLimit);
        failure.map(|failure| failure.filter(is_late))
    };
    cases.iter().map(hurry).collect()
}

/// For a judge whose cases are one board each, and share a process: those that fail there.
fn in_one_process(solver: &AsJudged, boards: &[Board]) -> Result<Vec<(usize, Failure)>, NotRun> {
    let (mut failures, most) = (Vec::new(), solver.program.max_cases());
    for (first, boards) in (0..).step_by(most).zip(boards.chunks(most)) {
        let outcomes = solver.run(boards, RunMode::Confirm)?.outcomes;
        let Some(failure) = Oracle::Reference.compare(boards, &outcomes) else {
            continue;
        };
        // A run that fails as a whole does not say on which board, and costs one case.
        let is_wrong = |&at: &usize| match outcomes[at] {
            Outcome::Answer(answer) => answer != reference::expected(&boards[at]),
            _ => at == failure.index,
        };
        let wrong = (0..boards.len()).filter(is_wrong);
        failures.extend(wrong.map(|at| (first + at, failure.clone())));
    }
    Ok(failures)
}
