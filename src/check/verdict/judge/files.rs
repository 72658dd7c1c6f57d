//! Sees whether a program fails for lack of a file that its author has at home, such as `input.txt`.

use std::sync::Arc;

use super::choose::choose;
use super::hints::{data_files, last_part};
use super::trial::Trial;
use crate::Outcome;
use crate::check::program::{Error, Interface, Program, Source, Submission, pattern};
use crate::solver::NotRun;

pub(crate) struct MissingFile {
    /// Words that can follow "it opens".
    pub(crate) name: String,
    /// The same program with the standard streams for its files, if it then does better.
    pub(crate) supplied: Option<Program>,
}

/// Many open a file only at home, so we ask the program and not its source. If it does better with
/// its files, that shows its judge too, and `trial` becomes that judge's.
pub(super) fn missing(
    submission: &Submission,
    trial: &mut Trial,
) -> Result<Option<MissingFile>, Error> {
    let is_in_question = !trial.solves() && trial.runner.form.interface != Interface::Function;
    let Some(source) = submission.source().filter(|_| is_in_question) else {
        return Ok(None);
    };
    let paths = data_files(source).into_iter();
    let mut names = Vec::from_iter(paths.map(|(_, path)| last_part(path)));
    names.sort_unstable();
    names.dedup();
    if names.is_empty() {
        return Ok(None);
    }

    let error = trial
        .first_wrong()
        .and_then(|sample| match &sample.outcomes[0] {
            Outcome::Crash(text) => Some(trial.runner.messages.crash_site(text)?.error),
            _ => None,
        });
    let is_absent = pattern("(?i)no such file");
    let in_the_error = (names.iter()).find(|&name| {
        error
            .iter()
            .any(|error| error.contains(name) && is_absent.is_match(error))
    });
    let name = match (in_the_error, &names[..]) {
        (Some(name), _) | (None, [name]) => (*name).to_owned(),
        (None, names) => format!("a file (its source names {})", names.join(" and ")),
    };

    let with_streams = Arc::new(submission.with_text(with_streams(source))?);
    let supplied = match choose(&with_streams) {
        Err(interrupted @ Error::NotRun(NotRun::Interrupted)) => return Err(interrupted),
        Ok(supplied) if supplied.rank() > trial.rank() => {
            let runner = submission.runner(supplied.runner.form, supplied.rules)?;
            *trial = Trial::new(supplied.possible.clone(), runner, supplied.rules, None)?;
            trial.take_evidence_of(&supplied);
            Some(supplied.into_program(with_streams)?)
        }
        _ if in_the_error.is_some() => None,
        _ => return Ok(None),
    };
    Ok(Some(MissingFile { name, supplied }))
}

/// The source, with a standard stream in place of each data file.
fn with_streams(source: &Source) -> String {
    let is_written = pattern(r"(?i)out|ans|result");
    let mut text = source.text.clone();
    for (place, path) in data_files(source).into_iter().rev() {
        let stream = match is_written.is_match(last_part(path)) {
            true => "/dev/stdout",
            false => "/dev/stdin",
        };
        text.replace_range(place, stream);
    }
    text
}
