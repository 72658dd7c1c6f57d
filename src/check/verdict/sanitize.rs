//! A short second search, under the sanitizers. Where the judge uses them, what they find is a
//! failure. Elsewhere it is a warning, because the judge may well accept the program.

use std::time::Duration;

use super::as_judged::{AsJudged, Sanitizers};
use super::options::{Options, Progress};
use super::search::Searched;
use super::workload::{Tried, Workload};
use crate::check::program::{Program, Sanitized};
use crate::hunt::Pair;
use crate::oracle::{self, Failure};
use crate::solver::{CrashSite, NotRun, RunMode};
use crate::text::one_line;
use crate::{Board, interrupt};

/// A sanitized run costs about twenty plain ones, so there are few: this many boards for a warning,
const BOARDS: u64 = 300;
/// this many where a find is a failure,
const BOARDS_FOR_A_VERDICT: u64 = 2_000;
/// and this many for a program that has already failed.
const BOARDS_AFTER_A_FAILURE: u64 = 50;

/// Only for a program so slow that those would take much longer.
const BACKSTOP: Duration = Duration::from_secs(120);

/// What the sanitizers found, and on which input.
pub(crate) struct SanitizerFinding {
    pub(crate) site: CrashSite,
    pub(crate) input: String,
}

impl SanitizerFinding {
    pub(super) fn on(
        program: &Program,
        sanitized: &Sanitized,
        cases: &[Board],
    ) -> Result<Option<SanitizerFinding>, NotRun> {
        let input = program.input(cases);
        Ok(sanitized
            .locate(cases)?
            .map(|site| SanitizerFinding { site, input }))
    }

    pub(super) fn as_a_warning(&self) -> String {
        let mut text = format!(
            "\nWarning: its behaviour is undefined on the input below, so a judge may get another \
             result.\nThe sanitizers say: {}\n",
            one_line(&self.site.error)
        );
        if let Some(line) = &self.site.line {
            let quoted = format!("{}, line {}: {}", line.file, line.number, line.text);
            text += &format!("    {}\n", one_line(&quoted));
        }
        let input = self.input.lines().map(|line| format!("    {line}\n"));
        text + "\n" + &input.collect::<String>()
    }
}

/// Goes over the first of the boards that the plain search has `tried`. `notes` is told if it has to
/// stop early.
fn search(
    program: &Program,
    sanitized: &Sanitized,
    workload: &Workload,
    tried: &Tried,
    progress: &(dyn Fn(Progress) + Sync),
    notes: &mut Vec<String>,
) -> Result<Tried, NotRun> {
    let most = match (
        &tried.failure,
        program.rules().judge().running.uses_sanitizers,
    ) {
        (Some(_), _) => BOARDS_AFTER_A_FAILURE,
        (None, true) => tried.boards.min(BOARDS_FOR_A_VERDICT),
        (None, false) => tried.boards.min(BOARDS),
    };
    let planned = workload.plan.boards.map_or(most, |boards| boards.min(most));
    let fewer = workload.shortened(planned, BACKSTOP);
    let solver = AsJudged::plain(program).with(Sanitizers::Only(sanitized));
    let found = fewer.search(program, &solver, "under the sanitizers", progress)?;
    let time_was_up = found.boards < planned && workload.given.is_none() && !interrupt::requested();
    if found.failure.is_none() && (time_was_up || sanitized.is_too_slow()) {
        notes
            .push("It is so slow under the sanitizers that their search was cut short.".to_owned());
    }
    Ok(found)
}

/// The failure that the sanitizers find on these cases, if they find one.
fn test(
    program: &Program,
    sanitized: &Sanitized,
    cases: &[Board],
) -> Result<Option<Failure>, NotRun> {
    let solver = AsJudged::plain(program).with(Sanitizers::Only(sanitized));
    oracle::test(&solver, cases, RunMode::Confirm)
}

/// Where the judge does not use the sanitizers: searches, and shrinks what it finds. A failure's own input is tried first.
pub(super) fn warning(
    program: &Program,
    workload: &Workload,
    tried: &Tried,
    notes: &mut Vec<String>,
) -> Result<Option<SanitizerFinding>, NotRun> {
    let judge_uses_them = program.rules().judge().running.uses_sanitizers;
    if judge_uses_them || tried.ran_out() || program.judge_is_a_guess() {
        return Ok(None);
    }
    let Some(sanitized) = &program.sanitized()? else {
        return Ok(None);
    };
    let failed = tried.failure.as_ref();
    let found = match failed.map_or(Ok(None), |failure| test(program, sanitized, &failure.cases))? {
        None => search(program, sanitized, workload, tried, &|_| {}, notes)?.failure,
        found => found,
    };
    let Some(mut failure) = found else {
        return Ok(None);
    };
    if workload.given.is_none() {
        let solver = AsJudged::plain(program).with(Sanitizers::Only(sanitized));
        failure = Pair::with_the_reference(&solver).minimize(failure)?.failure;
    }
    SanitizerFinding::on(program, sanitized, &failure.cases)
}

/// Where the judge uses the sanitizers and they find something, that becomes the failure, and
/// their build is returned. That holds for a time-out too, since a stray write can cause one.
pub(super) fn add_to_the_verdict<'a>(
    program: &'a Program,
    searched: &mut Searched,
    options: &Options,
    notes: &mut Vec<String>,
) -> Result<Option<Sanitized<'a>>, NotRun> {
    let Searched {
        workload, tried, ..
    } = searched;
    let judge = program.rules().judge();
    if !judge.running.uses_sanitizers || !program.language_has_sanitizers() {
        return Ok(None);
    }
    let Some(sanitized) = program.sanitized()? else {
        let title = judge.title;
        notes.push(format!(
            "{title} runs it under the sanitizers, and this compiler has none, so it may crash there."
        ));
        return Ok(None);
    };
    let found = match &tried.failure {
        Some(failure) => Tried {
            boards: tried.boards_with_later_cases(),
            failure: test(program, &sanitized, &failure.cases)?,
            shrunk: None,
            ..*tried
        },
        None => search(
            program,
            &sanitized,
            workload,
            tried,
            options.progress,
            notes,
        )?,
    };
    if found.failure.is_none() {
        return Ok(None);
    }
    *tried = found;
    Ok(Some(sanitized))
}
