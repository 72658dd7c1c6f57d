//! Chooses among the forms that a program may have, by giving it each judge's samples.
//!
//! The first form in which it solves them is its own. Failing that, it is the form with the best
//! evidence. The source sets the order of the trials, and counts for less than what the program does.

use std::time::Duration;

use super::hints::{self, Evidence, NAMES_THE_JUDGE, PossibleForm};
use super::trial::{BRIEF, Fit, Trial};
use crate::Rules;
use crate::board::samples::samples;
use crate::check::program::{End, Error, Form, Interface, Source, Submission};
use crate::solver::NotRun;

/// Every form worth trying, likeliest first.
fn possible_forms(submission: &Submission) -> Result<Vec<PossibleForm>, NotRun> {
    let Some(source) = submission.source() else {
        return Ok(hints::whole_programs(None, false));
    };
    let bare = hints::functions(source, true);
    if !hints::can_start(source, submission.language) {
        return Ok(bare);
    }
    // A judge that takes whole programs runs a file that reads its input, whatever its helpers are called.
    let takes_programs = |rules: Rules| rules.judge().running.takes_programs;
    let may_be_a_helper = |function: &PossibleForm| {
        takes_programs(function.form.rules) || submission.settings.rules.is_some_and(takes_programs)
    };
    let reads = || {
        let is_plain = hints::reads_input(source, submission.language);
        Ok(is_plain || (bare.iter().any(may_be_a_helper) && is_seen_to_read(submission)?))
    };
    if !bare.is_empty() && !reads()? {
        return Ok([bare, hints::whole_programs(Some(source), true)].concat());
    }
    let mut functions = hints::functions(source, false);
    functions.retain(|function| !may_be_a_helper(function));
    let whole = hints::whole_programs(Some(source), false).into_iter();
    let (programs, harnesses) = whole.partition(|whole| takes_programs(whole.form.rules));
    Ok([programs, functions, harnesses].concat())
}

/// For a way of reading that its source does not show.
fn is_seen_to_read(submission: &Submission) -> Result<bool, NotRun> {
    let rules = Rules::HackerRank;
    let runner = submission.runner(Form::new(rules, Interface::Input), rules);
    match runner.and_then(|runner| runner.reads(&samples(rules), BRIEF)) {
        Err(NotRun::CannotStart(_)) => Ok(false),
        reads => reads,
    }
}

/// The best trial among the forms that suit the rules that the user asked for.
pub(super) fn choose(submission: &Submission) -> Result<Trial, Error> {
    let wanted = submission.settings.rules;
    let all = possible_forms(submission)?;
    let mut allowed = all.clone();
    allowed.retain(|possible| wanted.is_none_or(|rules| possible.form.takes(rules)));
    if submission.settings.only_todays_format {
        allowed.retain(|possible| possible.form.interface != Interface::Commas);
    }
    let best = best_of(submission, allowed);
    let is_settled = match &best {
        Ok(best) => (best.as_ref()).is_some_and(|best| best.evidence >= Evidence::Strong),
        Err(error) => *error == NotRun::Interrupted || !all.is_empty(),
    };
    if let Some(refusal) = for_another_site(submission).filter(|_| !is_settled) {
        return Err(refusal);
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

/// A whole program may have a helper of the same name, so it takes that site's class too.
fn for_another_site(submission: &Submission) -> Option<Error> {
    let source = submission.source()?;
    let (site, function) = hints::other_site(source)?;
    let is_that_sites = match hints::reads_input(source, submission.language) {
        true => source.has_solution_class() && submission.settings.rules.is_none(),
        false => hints::functions(source, true).is_empty(),
    };
    let ours = Vec::from_iter(Rules::ALL.iter().map(|rules| rules.judge().title));
    is_that_sites.then(|| {
        Error::Refused(format!(
            "this looks like a solution for {site}, since it defines {function}. We do not judge \
             for that site, only for {}",
            ours.join(", ")
        ))
    })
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
    let mut others = possible_forms(submission)?;
    others.retain(|other| match (chosen.interface, other.form.interface) {
        (Interface::Function, _) => other.form.rules != chosen.rules && !other.is_unlikely,
        (_, Interface::Function) => false,
        _ => (other.form.rules, other.form.interface) != (chosen.rules, chosen.interface),
    });
    solved(submission, others, time)
}

/// Those of the forms in which it solves their judge's samples.
pub(super) fn solved(
    submission: &Submission,
    forms: Vec<PossibleForm>,
    time: Duration,
) -> Result<Vec<Trial>, NotRun> {
    let mut solved = Vec::new();
    for possible in forms {
        let rules = possible.form.rules;
        let runner = submission.runner(possible.form, rules);
        match runner.and_then(|runner| Trial::new(possible, runner, rules, Some(time))) {
            Ok(trial) if trial.solves() => solved.push(trial),
            Err(NotRun::Interrupted) => return Err(NotRun::Interrupted),
            _ => {}
        }
    }
    Ok(solved)
}

/// Tries each form until one solves its samples.
fn best_of(submission: &Submission, forms: Vec<PossibleForm>) -> Result<Option<Trial>, NotRun> {
    let mut trials: Vec<Trial> = Vec::new();
    let mut first_error = None;
    for possible in forms {
        let is_a_function = possible.form.interface == Interface::Function;
        let source = submission.source().filter(|_| is_a_function);
        let is_a_helper =
            |source| (trials.iter()).any(|whole| is_run_whole(source, whole, &possible));
        if source.is_some_and(is_a_helper) {
            continue;
        }
        // Once it has answered in one format, another is of interest only if it gets a sample right.
        let has_answered = trials.iter().any(|trial| {
            trial.evidence == Evidence::Strong && (trial.fit == Fit::Answers || trial.ran_out())
        });
        let must_begin_right = has_answered && possible.evidence < Evidence::Strong;
        // An endless loop is not given the whole limit in every form.
        let brief = if must_begin_right { BRIEF / 3 } else { BRIEF };
        let time = trials.iter().any(Trial::ran_out).then_some(brief);
        match try_form(submission, possible, time, must_begin_right) {
            Ok(Some(trial)) if trial.solves() => return Ok(Some(trial)),
            Ok(trial) => trials.extend(trial),
            Err(NotRun::Interrupted) => return Err(NotRun::Interrupted),
            Err(error) => first_error = first_error.or(trials.is_empty().then_some(error)),
        }
    }
    let best = weigh(trials);
    // If the likeliest form cannot run, only real answers or strong evidence excuse that.
    let excuses = |best: &Trial| best.fit == Fit::Answers || best.evidence >= Evidence::Strong;
    if let Some(error) = first_error.filter(|_| !best.as_ref().is_some_and(excuses)) {
        return Err(error);
    }
    match best {
        // A time-out is a verdict only under the judge's limit.
        Some(best) if best.time.is_some() && best.ran_out() => {
            try_form(submission, best.possible, None, false)
        }
        Some(best) if best.fit <= Fit::Fails => {
            (best.runner.build.iter()).try_for_each(|build| build.refuse_old_tool())?;
            Ok(Some(best))
        }
        best => Ok(best),
    }
}

/// The best of some trials that all failed. An earlier one wins a tie, which makes it a guess.
fn weigh(mut trials: Vec<Trial>) -> Option<Trial> {
    // Another judge's input can change a crash too, so that shows a format only if no other does it.
    let crashing = trials.iter().filter(|trial| trial.crashes_after_reading);
    let judges = Vec::from_iter(crashing.map(|trial| trial.rules));
    for trial in &mut trials {
        if trial.crashes_after_reading && judges.iter().all(|&rules| rules == trial.rules) {
            trial.evidence = Evidence::Strong;
        }
    }
    let highest = trials.iter().map(Trial::rank).max()?;
    let mut tied = trials.into_iter().filter(|trial| trial.rank() == highest);
    let mut best = tied.next()?;
    if tied.any(|other| other.rules != best.rules) {
        best.evidence = Evidence::None;
    }
    Some(best)
}

/// Whether the file is a whole program after all, though it has the `function` of a judge that takes
/// nothing else. If not, what reads an input is the user's own harness, which that judge never runs.
fn is_run_whole(source: &Source, whole: &Trial, function: &PossibleForm) -> bool {
    let weight = |rules| {
        hints::names_of(rules, source)
            .into_iter()
            .map(|name| name.1)
    };
    let is_named = |rules| weight(rules).any(|weight| weight == NAMES_THE_JUDGE);
    let answers =
        whole.fit == Fit::Answers && whole.evidence > function.evidence.max(Evidence::Weak);
    whole.runner.form.interface != Interface::Function
        && (answers
            || whole.prints_each_answer()
            || (is_named(whole.rules) && !is_named(function.form.rules)))
}

/// `None` if the first sample shows that the form is not worth more runs.
fn try_form(
    submission: &Submission,
    possible: PossibleForm,
    time: Option<Duration>,
    must_begin_right: bool,
) -> Result<Option<Trial>, NotRun> {
    let form = possible.form;
    let rules = submission.settings.rules.unwrap_or(form.rules);
    let start = |form| {
        Trial::new(
            possible.clone(),
            submission.runner(form, rules)?,
            rules,
            time,
        )
    };
    let mut trial = start(form)?;
    let Some(wrong) = trial.first_wrong() else {
        return Ok(Some(trial));
    };
    let is_silent = possible.is_unlikely && wrong.run.stdout.is_empty();
    if is_silent || (must_begin_right && trial.runs.len() == 1) {
        return Ok(None);
    }
    if matches!(wrong.run.end, End::Exited(_)) {
        // A failure that comes and goes is no sign of another format, and is still a failure.
        if trial.runner.answer(&wrong.cases, time)? != wrong.outcomes && start(form)?.solves() {
            trial.evidence = Evidence::SolvesSamples;
            return Ok(Some(trial));
        }
        if form.interface != Interface::Function && form.running().may_omit_final_newline {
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
    if !trial.solves() {
        trial.look_closer()?;
    }
    Ok(Some(trial))
}
