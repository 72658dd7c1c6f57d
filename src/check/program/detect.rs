//! Finds a program's judge, by giving it each judge's samples.
//!
//! The first form in which it solves them is its own. Failing that, it is the form with the best
//! evidence. The source sets the order of the trials, and counts for less than what the program does.

use std::time::Duration;

use super::form::{Form, Kind};
use super::hints::{self, Candidate, Evidence};
use super::process::End;
use super::submission::{Error, Submission};
use super::trial::{BRIEF, Fit, Trial};
use super::workspace::INPUT_FILE;
use crate::Rules;
use crate::solver::NotRun;
use crate::text::one_line;

fn candidates(submission: &Submission) -> Vec<Candidate> {
    hints::candidates(submission.source(), submission.language)
}

/// The best trial among the forms that suit the rules that the user asked for.
pub(super) fn choose(submission: &Submission) -> Result<Trial, Error> {
    let wanted = submission.settings.rules;
    let all = candidates(submission);
    let is_allowed = |it: &&Candidate| wanted.is_none_or(|rules| it.form.takes(rules));
    let allowed = all.iter().filter(is_allowed).cloned().collect();
    let best = match best_of(submission, allowed) {
        Ok(Some(best)) if best.evidence >= Evidence::Strong => return Ok(best),
        Err(NotRun::Interrupted) => return Err(NotRun::Interrupted.into()),
        best => best,
    };

    let is_settled = matches!(&best, Ok(Some(it)) if it.evidence > Evidence::None);
    let site = submission.source().and_then(hints::other_site);
    if let Some((site, word)) = site.filter(|_| !is_settled && (best.is_ok() || all.is_empty())) {
        let ours: Vec<&str> = Rules::ALL.iter().map(|it| it.judge().title).collect();
        return Err(Error::Refused(format!(
            "this looks like a solution for {site}, since it has the word {word}. We do not judge \
             for that site, only for {}",
            ours.join(", ")
        )));
    }
    match (best?, all.first(), wanted) {
        (Some(best), ..) => Ok(best),
        (None, Some(only), Some(rules)) => Err(Error::Refused(format!(
            "it is the function that {} calls, and {}'s boards come in other sizes. Leave out --rules",
            only.form.rules.judge().title,
            rules.judge().title
        ))),
        _ => Err(nothing_to_run().into()),
    }
}

fn nothing_to_run() -> NotRun {
    let functions = Rules::ALL.iter().filter_map(|rules| {
        let function = rules.judge().running.function.as_ref()?;
        let name = function.names.split('|').next()?;
        Some(format!("{name} for {}", rules.judge().title))
    });
    NotRun::CannotStart(format!(
        "the solution has no `main`, and no function that a judge calls ({}). Add a `main` that \
         reads the judge's input, or give the function the judge's name for it",
        functions.collect::<Vec<_>>().join(", ")
    ))
}

/// The other forms in which it solves a judge's samples, each run within this time.
pub(super) fn other_solved(
    submission: &Submission,
    chosen: Form,
    time: Duration,
) -> Result<Vec<Trial>, NotRun> {
    // A judge that runs the whole file would not call a helper, and one that calls the function
    // would not run the user's own harness.
    let is_another = |it: &Candidate| match (chosen.kind, it.form.kind) {
        (Kind::Function, _) => it.form.rules != chosen.rules && !it.is_unlikely,
        (_, Kind::Function) => false,
        _ => (it.form.rules, it.form.kind) != (chosen.rules, chosen.kind),
    };
    let mut solved = Vec::new();
    for candidate in candidates(submission).into_iter().filter(is_another) {
        let rules = candidate.form.rules;
        let runner = submission.runner(candidate.form, rules);
        match runner.and_then(|runner| Trial::new(candidate, runner, rules, Some(time))) {
            Ok(trial) if trial.solves() => solved.push(trial),
            Err(NotRun::Interrupted) => return Err(NotRun::Interrupted),
            _ => {}
        }
    }
    Ok(solved)
}

/// Tries each candidate until one solves its samples. An earlier one wins a tie.
fn best_of(submission: &Submission, candidates: Vec<Candidate>) -> Result<Option<Trial>, NotRun> {
    let mut best: Option<Trial> = None;
    let mut first_error = None;
    let mut time = None;
    for candidate in candidates {
        let is_a_helper = |whole: &Trial| is_run_whole(submission, whole, candidate.form);
        if best.as_ref().is_some_and(is_a_helper) {
            continue;
        }
        // Once it has answered in one format, another is of interest only if it gets a sample right.
        let has_answered = best.as_ref().is_some_and(|it| {
            it.evidence == Evidence::Strong && (it.fit == Fit::Answers || it.ran_out())
        });
        let trial = match try_form(submission, candidate, time, has_answered) {
            Ok(Some(trial)) if trial.solves() => return Ok(Some(trial)),
            Ok(Some(trial)) => trial,
            Ok(None) => continue,
            Err(NotRun::Interrupted) => return Err(NotRun::Interrupted),
            Err(error) => {
                first_error = first_error.or(best.is_none().then_some(error));
                continue;
            }
        };
        // An endless loop is not given the whole limit in every form.
        time = time.or(trial.ran_out().then_some(BRIEF));
        if best.as_ref().is_none_or(|best| trial.rank() > best.rank()) {
            best = Some(trial);
        }
    }
    // If the likeliest form cannot run, only real answers or strong evidence excuse that.
    let excuses = |it: &Trial| it.fit == Fit::Answers || it.evidence >= Evidence::Strong;
    if let Some(error) = first_error.filter(|_| !best.as_ref().is_some_and(excuses)) {
        return Err(error);
    }
    match best {
        // A time-out is a verdict only under the judge's limit.
        Some(it) if it.time.is_some() && it.ran_out() => {
            try_form(submission, it.candidate, None, false)
        }
        Some(it) if it.fit == Fit::Fails => {
            (it.runner.build.iter()).try_for_each(|build| build.refuse_old_tool())?;
            Ok(Some(it))
        }
        best => Ok(best),
    }
}

/// Whether the judge runs the whole file, so that a right `function` does not excuse a wrong `main`.
fn is_run_whole(submission: &Submission, whole: &Trial, function: Form) -> bool {
    let has_the_judges_main = whole.runner.form.rules == function.rules
        && (submission.source()).is_some_and(|it| it.mention("OUTPUT_PATH").is_some());
    let answers = whole.fit == Fit::Answers || whole.solves_each_alone();
    function.kind == Kind::Function
        && whole.runner.form.kind != Kind::Function
        && ((answers && whole.evidence == Evidence::Strong) || has_the_judges_main)
}

/// `None` if the first sample shows that the form is not worth more runs.
fn try_form(
    submission: &Submission,
    candidate: Candidate,
    time: Option<Duration>,
    must_begin_right: bool,
) -> Result<Option<Trial>, NotRun> {
    let form = candidate.form;
    let rules = submission.settings.rules.unwrap_or(form.rules);
    let start = |form| {
        Trial::new(
            candidate.clone(),
            submission.runner(form, rules)?,
            rules,
            time,
        )
    };
    let mut trial = start(form)?;
    let Some(wrong) = trial.first_wrong() else {
        return Ok(Some(trial));
    };
    let is_silent = candidate.is_unlikely && wrong.run.stdout.is_empty();
    if is_silent || (must_begin_right && trial.runs.len() == 1) {
        return Ok(None);
    }
    if matches!(wrong.run.end, End::Exited(_)) {
        // A failure that comes and goes is no sign of another format, and is still a failure.
        if trial.runner.answer(&wrong.cases, time)? != wrong.outcomes && start(form)?.solves() {
            trial.evidence = Evidence::SolvesSamples;
            return Ok(Some(trial));
        }
        if form.kind != Kind::Function && form.running().may_omit_final_newline {
            let final_newline = false;
            let unterminated = start(Form {
                final_newline,
                ..form
            })?;
            if unterminated.solves_each_alone() && !trial.solves_each_alone() {
                trial = unterminated;
            }
        }
    }
    if trial.solves() {
        return Ok(Some(trial));
    }
    trial.weigh()?;
    Ok(Some(trial))
}

/// Why this judge was chosen, and what its author should know of that. It follows the judge's name.
pub(super) fn reason(submission: &Submission, trial: &Trial) -> Result<String, NotRun> {
    let form = trial.runner.form;
    let conduct = match trial.evidence {
        Evidence::SolvesSamples => Some("it solves that judge's samples"),
        Evidence::Strong if form.kind != Kind::Function => Some("it reads that judge's format"),
        _ => None,
    };
    let mut reason = match (&trial.candidate.hint, conduct) {
        _ if submission.settings.rules.is_some() => "as --rules asks".to_owned(),
        _ if trial.evidence == Evidence::None => "as a guess. It solves no judge's samples, and \
            may be written for a judge that we do not know. --rules names one"
            .to_owned(),
        (Some(hint), Some(conduct)) => format!("because {hint} and {conduct}"),
        (hint, conduct) => format!(
            "because {}",
            hint.as_deref()
                .or(conduct)
                .unwrap_or("it answers a sample rightly")
        ),
    };
    if submission.settings.rules.is_some()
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
    reason += match form.kind {
        Kind::Input => "",
        Kind::Commas => ". It reads the older input, with commas",
        Kind::Function => ". Its function is called directly",
    };
    if !form.final_newline {
        reason += ". It works only if the input has no final line feed, so it gets none";
    }
    if let Some(file) = file_that_it_needs(submission, trial)? {
        let file = one_line(file);
        reason += &format!(
            ". It opens {file}, and a judge gives the input on stdin and has no such file"
        );
    }
    Ok(reason)
}

fn file_that_it_needs<'a>(
    submission: &'a Submission,
    trial: &Trial,
) -> Result<Option<&'a str>, NotRun> {
    let (Some(source), runner, sample) = (submission.source(), &trial.runner, &trial.runs[0])
    else {
        return Ok(None);
    };
    if source.text.contains(INPUT_FILE) && sample.run.end.is_clean() {
        // Many open it only at home, so we ask the program and not its source.
        let workspace = runner.new_workspace()?;
        workspace.hide_input_file()?;
        let run = workspace.run(
            &runner.launch,
            &runner.form.input(&sample.cases),
            runner.limits,
        )?;
        if runner.read(&run, 1)? != sample.outcomes {
            return Ok(Some(INPUT_FILE));
        }
    }
    let ignores_stdin = trial.evidence < Evidence::Strong && runner.form.kind != Kind::Function;
    Ok(hints::data_file(source).filter(|_| ignores_stdin))
}
