//! Sees that a program is accused under no judge but its own.

use super::choose::other_solved;
use crate::check::program::{Error, Program, Target};
use crate::check::verdict::as_judged::AsJudged;
use crate::check::verdict::options::Options;
use crate::check::verdict::search::{Searched, search};
use crate::check::verdict::workload::under;
use crate::solver::{NotRun, RunMode};
use crate::{interrupt, oracle};

/// A program may solve the samples of a judge that it was not written for. So before it is accused,
/// it is tried under each other judge whose samples it solves.
pub(in crate::check::verdict) fn reconsider(
    first: Searched,
    target: &Target,
    options: &Options,
) -> Result<Searched, Error> {
    let is_open = options.settings.rules.is_none() && first.program.failed_sample().is_none();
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
        for program in for_other_judges(&first.program)? {
            // Only a failure that comes again, and only in this format, can be the format's doing.
            if fails(&program)? || !fails(&first.program)? {
                continue;
            }
            let samples = program.sample_inputs().concat().len() as u64;
            let other = match search(program.into(), target, options) {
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
        Err(Error::NotRun(NotRun::Interrupted)) => Ok(first),
        other => Ok(other?.unwrap_or(first)),
    }
}

/// The same program, for each other judge or format whose samples it solves.
fn for_other_judges(program: &Program) -> Result<Vec<Program>, NotRun> {
    // Another judge's input often sends a program into an endless loop.
    let (submission, time) = (&program.submission, 3 * program.short_limit);
    let trials = other_solved(submission, program.form(), time)?.into_iter();
    (trials.map(|trial| trial.into_program(submission.clone()))).collect()
}
