//! From a file or a command to its verdict. [`check`] has the steps, in order.

mod as_judged;
mod boards;
mod judge;
mod options;
mod sanitize;
mod search;
mod suite;
mod summary;
#[cfg(test)]
mod tests;
mod words;

use std::rc::Rc;
use std::sync::LazyLock;
use std::{panic, slice, thread};

use super::program::{Error, Program, Target};
use super::watch::{Watcher, watch};
use crate::diagnose::Recorded;
use crate::hunt::{Minimized, Pair};
use crate::oracle::{self, Failure};
use crate::report::{Counterexample, FailureReport, Subject};
use crate::solver::{NotRun, RunMode};
use crate::suite::Marks;
use crate::{Rules, interrupt};
use as_judged::{AsJudged, Sanitizers};
pub(crate) use options::{Options, Progress, Search};
use sanitize::SanitizerFinding;
use search::Searched;
pub(crate) use words::name;

/// All that was found out about one program.
pub(crate) struct Checked {
    pub(crate) rules: Rules,
    /// Some sentences that say which judge was chosen, and why.
    pub(crate) judge: String,
    pub(crate) judge_is_a_guess: bool,
    /// The boards tried, up to and including the first failure.
    pub(crate) boards: u64,
    /// `None` if it passed.
    pub(crate) report: Option<FailureReport>,
    /// Sentences that qualify the verdict.
    pub(crate) notes: Vec<String>,
    pub(crate) sanitizer: Option<SanitizerFinding>,
    /// For a person, after the result.
    pub(crate) closing: String,
    /// Whether a failed sample has been shown in place of a report's story.
    pub(crate) is_only_a_sample: bool,
    /// Whether the time was up before a search had really begun.
    is_hardly_searched: bool,
    is_fully_searched: bool,
    /// Whether Ctrl-C came before it had passed or failed.
    pub(crate) is_unfinished: bool,
    /// With a suite.
    pub(crate) marks: Option<Marks>,
}

/// After Ctrl-C it gives what it has, if it has got as far as a search.
pub(crate) fn check(target: &Target, options: &Options) -> Result<Checked, Error> {
    // 1. Build it, and detect its judge from the samples.
    options.begin(&name(target), "building, and trying the samples");
    let program = Rc::new(Program::new(target, options.settings.clone())?);

    // 2. Search. A failure may show that another judge is its own after all.
    let searched = search::search(program, target, options)?;
    let mut searched = judge::reconsider(searched, target, options)?;
    let mut notes = words::announce(&searched, options);

    // 3. Sanitize, where the judge does.
    let program = searched.program.clone();
    let sanitized = sanitize::add_to_the_verdict(&program, &mut searched, options, &mut notes);
    let sanitized = unless_interrupted(sanitized)?;
    let solver = AsJudged {
        program: &program,
        sanitizers: sanitized.as_ref().map_or(Sanitizers::Off, Sanitizers::On),
        jobs: options.jobs,
    };

    // 4. Shrink, confirm, watch and diagnose. Elsewhere the sanitizers give only a warning. Neither
    // their build nor that of the watched copy need wait for the shrinking.
    let (boards, tried) = (&searched.boards, &searched.tried);
    let mut later_notes = Vec::new();
    let watcher = LazyLock::new(|| Watcher::new(solver.program));
    let watcher = || watcher.as_ref();
    // With a guess at its judge, nothing but a failed sample can be held against it, unless it is
    // seen to get as far as a search that never ends.
    let is_only_a_sample = tried.failure.as_ref().is_some_and(|failure| {
        let is_seen = || watcher().is_some_and(|watcher| watcher.sees_a_search_run_away(failure));
        program.judge_is_a_guess() && options.given.is_none() && !is_seen()
    });
    let (report, warning) = thread::scope(|scope| {
        if tried.failure.is_some() {
            scope.spawn(watcher);
        }
        let warning =
            scope.spawn(|| sanitize::warning(solver.program, boards, tried, &mut later_notes));
        let failure = tried.failure.clone();
        let case = Case {
            solver,
            watcher: &watcher,
            is_only_a_sample,
        };
        let report = failure.map(|first| explain(first, case, &searched, target, options, &notes));
        let warning = warning
            .join()
            .unwrap_or_else(|panic| panic::resume_unwind(panic));
        (report.transpose(), warning)
    });
    let report = report?;

    // 5. Sum up.
    let sanitizer = unless_interrupted(match (&sanitized, &report) {
        (Some(sanitized), Some(report)) => {
            SanitizerFinding::on(&program, sanitized, &report.counterexample.failure.cases)
        }
        _ => warning,
    })?;
    let mut notes = report.as_ref().map_or(notes, |report| report.notes.clone());
    notes.append(&mut later_notes);
    let has_passed = report.is_none() && !interrupt::requested();
    let hardly_searched = words::hardly_searched(&searched).filter(|_| has_passed);
    let mut closing = match has_passed && hardly_searched.is_none() {
        true => words::what_passed(&searched),
        false => String::new(),
    };
    let warning = sanitizer.as_ref().filter(|_| sanitized.is_none());
    closing.extend(warning.map(SanitizerFinding::as_a_warning));
    Ok(Checked {
        rules: program.rules(),
        judge: program.judge_in_words(),
        judge_is_a_guess: program.judge_is_a_guess(),
        boards: tried.boards,
        is_only_a_sample,
        is_hardly_searched: hardly_searched.is_some(),
        is_fully_searched: searched.is_full(),
        is_unfinished: report.is_none() && !has_passed,
        marks: searched.marks.clone(),
        notes: notes.into_iter().chain(hardly_searched).collect(),
        report,
        sanitizer,
        closing,
    })
}

/// A program that has failed.
struct Case<'a> {
    solver: AsJudged<'a>,
    /// Waits for the watched copy to be built.
    watcher: &'a dyn Fn() -> Option<&'a Watcher>,
    is_only_a_sample: bool,
}

/// Shrinks the failure, looks for other ways in which the program fails, and finds out why.
fn explain(
    failure: Failure,
    Case {
        solver,
        watcher,
        is_only_a_sample,
    }: Case,
    searched: &Searched,
    target: &Target,
    options: &Options,
    notes: &[String],
) -> Result<FailureReport, NotRun> {
    let (program, mut notes) = (solver.program, notes.to_vec());
    let subject = Subject {
        name: name(target),
        rules: program.rules(),
        solver: &solver,
        entry: None,
    };
    let counterexample = |found: &Minimized| {
        let Failure { cases, outcome, .. } = &found.failure;
        let mut counterexample = Counterexample::new(&subject, found);
        counterexample.input = program.input(cases);
        counterexample.crash_site = solver.crash_site(cases, outcome);
        counterexample.watched =
            (!is_only_a_sample).then(|| watch(program, watcher(), &found.failure));
        counterexample
    };
    let command = words::command(target, options, searched, &failure);
    let sample = words::failed_sample(program, &failure);
    if let Some(sample) = sample.filter(|_| program.failed_sample().is_none()) {
        options.say(&format!("{sample}\n"));
        notes.insert(0, sample);
    }
    if is_only_a_sample {
        options.say(&words::sample_in_full(program, &failure));
        notes.insert(0, program.judge_in_words());
        let sample = counterexample(&Pair::with_the_reference(&solver).unshrunk(failure));
        let (ways, diagnosis) = (vec![sample.clone()], words::no_diagnosis_for_a_guess());
        return Ok(FailureReport::diagnosed(
            &subject, sample, ways, diagnosis, command, notes,
        ));
    }

    options.begin(&subject.name, "it failed; shrinking");
    let recorded = Recorded::new(&solver, searched.passed_boards());
    let ways = recorded.every_way(failure)?;
    let found = match options.given {
        Some(_) => ways.first_found(),
        None => ways.smallest(),
    };
    let all = Vec::from_iter(ways.all().iter().map(counterexample));
    let shown = (all
        .iter()
        .find(|other| other.failure == found.failure)
        .cloned())
    .expect("it is one of them");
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
    Ok(FailureReport::diagnosed(
        &subject, shown, all, diagnosis, command, notes,
    ))
}

/// For work that comes once a verdict is in hand, which is still to be printed after Ctrl-C.
fn unless_interrupted<T>(result: Result<Option<T>, NotRun>) -> Result<Option<T>, NotRun> {
    match result {
        Err(NotRun::Interrupted) => Ok(None),
        other => other,
    }
}
