//! From a file or a command to its verdict. [`check`] has the steps, in order.

mod as_judged;
mod explain;
mod given;
mod judge;
mod missing_file;
mod options;
mod sanitize;
mod search;
mod suite;
mod summary;
#[cfg(test)]
mod tests;
mod words;
mod workload;

use std::rc::Rc;

use super::program::{Error, Target};
use crate::report::FailureReport;
use crate::solver::NotRun;
use crate::suite::Marks;
use crate::{Rules, interrupt, threads};
use as_judged::{AsJudged, Sanitizers};
use explain::{Explained, explain};
pub(crate) use given::Given;
pub(crate) use options::{Options, Progress, Search};
use sanitize::SanitizerFinding;
use search::Searched;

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
    /// The file that it opens and a judge lacks, if that is why it fails.
    missing_file: Option<String>,
    /// Whether the time was up before the search was a full one.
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
    options.begin(&target.name(), "building, and trying the samples");
    let detected = judge::detect(target, options.settings.clone())?;

    // 2. Search. A failure may show that another judge is its own after all.
    let searched = search::search(Rc::new(detected.program), target, options)?;
    let mut searched = judge::reconsider(searched, target, options)?;

    // 3. Sanitize, where the judge does.
    let program = searched.program.clone();
    let mut notes = Vec::from_iter(detected.right_function);
    let sanitized = sanitize::add_to_the_verdict(&program, &mut searched, options, &mut notes);
    let sanitized = unless_interrupted(sanitized)?;
    notes.splice(..0, words::announce(&searched, options));
    let solver = AsJudged {
        program: &program,
        sanitizers: sanitized.as_ref().map_or(Sanitizers::Off, Sanitizers::On),
        jobs: options.jobs,
    };

    // 4. Shrink, confirm, watch and diagnose. Meanwhile, sanitize where that gives only a warning.
    let (file, mut later_notes) = (detected.missing_file.as_ref(), Vec::new());
    let (workload, tried) = (&searched.workload, &searched.tried);
    let (explained, warning) = threads::join(
        || explain(solver, &searched, file, target, options, &notes),
        || sanitize::warning(solver.program, workload, tried, &mut later_notes),
    );
    let explained = explained?;
    let sanitizer = unless_interrupted(match (&sanitized, &explained) {
        (Some(sanitized), Some(Explained { report, .. })) => {
            SanitizerFinding::on(&program, sanitized, &report.main().found.failure.cases)
        }
        _ => warning,
    })?;

    // 5. Sum up.
    let mut checked = sum_up(&searched, explained, notes);
    checked.notes.append(&mut later_notes);
    let crash =
        (checked.report.as_ref()).and_then(|report| report.main().found.crash_site.as_ref());
    let is_news =
        |found: &&SanitizerFinding| crash.is_none_or(|crash| crash.line != found.site.line);
    let warning = sanitizer
        .as_ref()
        .filter(|_| sanitized.is_none())
        .filter(is_news);
    checked
        .closing
        .extend(warning.map(SanitizerFinding::as_a_warning));
    Ok(Checked {
        sanitizer,
        missing_file: detected.missing_file.map(|file| file.name),
        ..checked
    })
}

fn sum_up(searched: &Searched, explained: Option<Explained>, notes: Vec<String>) -> Checked {
    let (program, tried) = (&searched.program, &searched.tried);
    let is_only_a_sample = explained
        .as_ref()
        .is_some_and(|failed| failed.is_only_a_sample);
    let report = explained.map(|failed| failed.report);
    let notes = report.as_ref().map_or(notes, |report| report.notes.clone());
    let has_passed = report.is_none() && !interrupt::requested();
    let hardly_searched = words::hardly_searched(searched).filter(|_| has_passed);
    let closing = match has_passed && hardly_searched.is_none() {
        true => words::what_passed(searched),
        false => String::new(),
    };
    Checked {
        rules: program.rules(),
        judge: program.judge_in_words(),
        judge_is_a_guess: program.judge_is_a_guess(),
        boards: tried.boards,
        is_only_a_sample,
        missing_file: None,
        is_hardly_searched: hardly_searched.is_some(),
        is_fully_searched: searched.is_full(),
        is_unfinished: report.is_none() && !has_passed,
        marks: searched.marks.clone(),
        notes: notes.into_iter().chain(hardly_searched).collect(),
        report,
        sanitizer: None,
        closing,
    }
}

/// For work that comes once a verdict is in hand, which is still to be printed after Ctrl-C.
fn unless_interrupted<T>(result: Result<Option<T>, NotRun>) -> Result<Option<T>, NotRun> {
    match result {
        Err(NotRun::Interrupted) => Ok(None),
        other => other,
    }
}
