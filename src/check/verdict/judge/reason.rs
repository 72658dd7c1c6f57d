//! What a program's author is told of the choice of its judge.

use super::choose::{other_solved, solved};
use super::hints::{self, Evidence};
use super::trial::{BRIEF, Trial};
use crate::check::program::{Interface, Submission};
use crate::solver::NotRun;

/// Why this judge was chosen, and what its author should know of that. It follows the judge's name.
pub(super) fn reason(submission: &Submission, trial: &Trial) -> Result<String, NotRun> {
    let (form, is_asked_for) = (trial.runner.form, submission.settings.rules.is_some());
    let conduct = match trial.evidence {
        Evidence::SolvesSamples => Some("it solves that judge's samples"),
        Evidence::Strong if form.interface != Interface::Function => {
            Some("it reads that judge's format")
        }
        _ => None,
    };
    let mut reason = match (trial.possible.hint.as_deref(), conduct) {
        _ if is_asked_for => "as --rules asks".to_owned(),
        _ if trial.is_a_guess() => "as a guess. It solves no judge's samples, and may be written \
            for a judge that we do not know. --rules names one"
            .to_owned(),
        (Some(hint), Some(conduct)) => format!("because {hint} and {conduct}"),
        (hint, conduct) => {
            let sign = hint.or(conduct).unwrap_or("it answers a sample rightly");
            format!("because {sign}")
        }
    };
    if is_asked_for
        && !trial.solves()
        && !trial.ran_out()
        && let Some(other) = other_solved(submission, form, BRIEF)?.first()
    {
        let judge = other.rules.judge().title;
        reason += &format!(
            ". But it solves {judge}'s samples and not these, so a failure may show only that the \
             format is not its own. Leave out --rules to check it as {judge} would"
        );
    }
    reason += match form.interface {
        Interface::Input => "",
        Interface::Commas => ". It reads the older input, with commas",
        Interface::Function => ". Its function is called directly",
    };
    if !form.final_newline {
        reason += ". It works only if the input has no final line feed, so it gets none";
    }
    Ok(reason)
}

/// A sentence, if a whole program fails the samples that its function solves.
pub(super) fn right_function(
    submission: &Submission,
    trial: &Trial,
) -> Result<Option<String>, NotRun> {
    let is_in_question = !trial.solves() && trial.runner.form.interface != Interface::Function;
    let Some(source) = submission.source().filter(|_| is_in_question) else {
        return Ok(None);
    };
    let right = solved(submission, hints::functions(source, false), BRIEF)?;
    let name = |right: &Trial| source.name_among(right.runner.form.function()?.names);
    Ok(right.iter().find_map(name).map(|name| {
        format!(
            "It reads its input, so it is judged whole. Called alone, {name} solves the samples, \
             so look at how the rest reads the input and prints the answer."
        )
    }))
}
