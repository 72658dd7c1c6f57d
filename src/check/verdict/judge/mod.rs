//! Finds a program's judge, and the form in which it takes its boards.
//!
//! `hints` lists the forms that the source allows, a `trial` gives it a judge's samples in one of
//! them, and `choose` weighs the trials against each other. `files` sees whether it failed for lack
//! of a file, `reason` puts the choice in words, and `reconsider` reviews it after a search.

mod choose;
mod files;
mod hints;
mod reason;
mod reconsider;
mod trial;

use std::sync::Arc;

use crate::check::program::{Error, Placement, Program, Settings, Submission, Target};
use crate::solver::NotRun;
pub(super) use files::MissingFile;
pub(super) use reconsider::reconsider;
use trial::Trial;

pub(super) struct Detected {
    pub(super) program: Program,
    /// Why it fails the samples, if that is for lack of a file.
    pub(super) missing_file: Option<MissingFile>,
    /// A sentence, if it fails the samples as a whole and its function alone solves them.
    pub(super) right_function: Option<String>,
}

pub(super) fn detect(target: &Target, settings: Settings) -> Result<Detected, Error> {
    let submission = Arc::new(Submission::new(target, settings)?);
    let mut trial = choose::choose(&submission)?;
    let missing_file = files::missing(&submission, &mut trial)?;
    let right_function = match missing_file {
        None => reason::right_function(&submission, &trial)?,
        Some(_) => None,
    };
    Ok(Detected {
        program: trial.into_program(submission)?,
        missing_file,
        right_function,
    })
}

impl Program {
    /// Builds the program, and finds out how it takes its boards.
    ///
    /// # Errors
    ///
    /// If it cannot be read, built or started.
    pub fn new(target: &Target, settings: Settings) -> Result<Program, Error> {
        Ok(detect(target, settings)?.program)
    }
}

impl Trial {
    fn into_program(self, submission: Arc<Submission>) -> Result<Program, NotRun> {
        let ended = self.runs.iter().filter(|sample| sample.run.end.is_clean());
        let usual_time = ended.map(|sample| sample.run.time).min();
        let placement = Placement {
            rules: self.rules,
            reason: reason::reason(&submission, &self)?,
            is_a_guess: self.is_a_guess() && submission.settings.rules.is_none(),
            failed_sample: (self.first_wrong())
                .map(|sample| (sample.cases.clone(), sample.outcomes.clone())),
        };
        Ok(Program::placed(
            submission,
            self.runner,
            placement,
            usual_time,
        ))
    }
}
