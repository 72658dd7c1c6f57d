//! From a program's first failure to its report.

use std::slice;
use std::sync::LazyLock;

use super::as_judged::AsJudged;
use super::judge::MissingFile;
use super::options::{Options, Progress};
use super::search::Searched;
use super::{missing_file, words};
use crate::check::program::{Error, Target};
use crate::check::watch::{Watcher, watch};
use crate::diagnose::{Diagnosis, OwnSearch, Recorded};
use crate::hunt::{Minimized, Pair};
use crate::oracle::{self, Failure};
use crate::report::{Counterexample, FailureReport, Subject};
use crate::solver::RunMode;
use crate::threads;

pub(super) struct Explained {
    pub(super) report: FailureReport,
    /// Whether a failed sample has been shown in place of the report's story.
    pub(super) is_only_a_sample: bool,
}

/// Shrinks the failure, if there is one, looks for other ways in which the program fails, and finds
/// out why.
pub(super) fn explain(
    solver: AsJudged,
    searched: &Searched,
    missing_file: Option<&MissingFile>,
    target: &Target,
    options: &Options,
    notes: &[String],
) -> Result<Option<Explained>, Error> {
    let Some(failure) = searched.tried.failure.clone() else {
        return Ok(None);
    };
    let (program, mut notes) = (solver.program, notes.to_vec());
    let subject = Subject {
        name: target.name(),
        solver: &solver,
        entry: None,
    };
    let counterexample = |found: &Minimized| {
        let Failure { cases, outcome, .. } = &found.failure;
        let mut counterexample = Counterexample::new(&subject, found);
        counterexample.input = program.input(cases);
        counterexample.crash_site = solver.crash_site(cases, outcome);
        counterexample
    };
    let command = words::command(target, options, searched, &failure);
    let watcher = LazyLock::new(|| Watcher::new(program));
    let watcher = || watcher.as_ref();

    // With a guess at its judge, nothing but a failed sample can be held against it.
    let is_a_guess = program.judge_is_a_guess() && options.given.is_none();
    if is_a_guess || missing_file.is_some() {
        let mut sample = counterexample(&Pair::with_the_reference(&solver).unshrunk(failure));
        let watched = missing_file
            .is_none()
            .then(|| watch(program, watcher(), &sample.failure));
        // A search that is seen to run away or to take a jump has read its input after all.
        let runs_away = sample.failure.verdict().is_out_of_time_or_memory();
        let has_read = |search: &OwnSearch| runs_away || search.takes_a_jump;
        sample.watched =
            watched.filter(|seen| !seen.lines.is_empty() && seen.search.iter().any(has_read));
        let is_only_a_sample = sample.watched.is_none();
        let diagnosis = match missing_file {
            Some(file) => missing_file::diagnose(file, options)?,
            None if is_only_a_sample => words::no_diagnosis_for_a_guess(),
            None => Diagnosis::unnamed("It fails the judge's sample."),
        };
        if is_only_a_sample {
            options.say(&words::sample_in_full(program, &sample.failure, &diagnosis));
            notes.insert(0, program.judge_in_words());
        } else {
            (options.progress)(Progress::Found(&sample));
        }
        let ways = vec![sample.clone()];
        return Ok(Some(Explained {
            report: FailureReport::diagnosed(&subject, sample, ways, diagnosis, command, notes),
            is_only_a_sample,
        }));
    }

    options.begin(&subject.name, "it failed; shrinking");
    let (shrunk, record) = searched.tried.shrunk.clone().unzip();
    let record = record.unwrap_or_else(|| searched.workload.record(program, &searched.tried));
    let recorded = Recorded::new(&solver, record);
    let first = || shrunk.map_or_else(|| recorded.minimize(failure), Ok);
    let (ways, watcher) = threads::join(|| recorded.every_way(first()?), watcher);
    let ways = ways?;
    let found = match options.given {
        Some(_) => ways.first_found(),
        None => ways.smallest(),
    };
    let mut all = Vec::from_iter(ways.all().iter().map(counterexample));
    for way in &mut all {
        way.watched = Some(watch(program, watcher, &way.failure));
    }
    let shown = all.iter().find(|other| other.failure == found.failure);
    let shown = shown.expect("it is one of them").clone();
    // The diagnosis takes a while, and the program's author can begin on the board meanwhile.
    (options.progress)(Progress::Found(&shown));

    options.begin(&subject.name, "it failed; finding out why");
    let cases = &found.failure.cases;
    let passes_alone = |board| {
        let alone = oracle::test(&solver, slice::from_ref(board), RunMode::Confirm);
        matches!(alone, Ok(None))
    };
    if cases.len() > 1 && !found.varies && cases.iter().all(passes_alone) {
        notes.push(words::each_passes_alone(program, cases.len()));
    }
    let diagnosis = recorded.diagnose(found, shown.watched.as_ref());
    Ok(Some(Explained {
        report: FailureReport::diagnosed(&subject, shown, all, diagnosis, command, notes),
        is_only_a_sample: false,
    }))
}
