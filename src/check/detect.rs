//! Finds a program's judge, by giving it each judge's samples.
//!
//! The source only sets the order of the trials, and breaks ties. A program that is wrong even on
//! the samples still shows its format, by printing one number for each case.

use std::time::Duration;

use super::form::Form;
use super::hints::{Candidate, candidates};
use super::process::{End, Run};
use super::unbuilt::{Kind, Unbuilt};
use super::workspace::Workspace;
use super::{Error, reading};
use crate::board::samples::samples;
use crate::solver::NotRun;
use crate::text::cut_short;
use crate::{Board, Outcome, Rules, reference};

/// The time for a trial that is a long shot.
const BRIEF: Duration = Duration::from_secs(1);

/// What interpreters say when they cannot find or read what they are to run.
const NOT_FOUND: &[&str] = &[
    ": can't open file '",
    "ModuleNotFoundError",
    "\nImportError",
    "\nSyntaxError",
    "\nIndentationError",
    "MODULE_NOT_FOUND",
    "Could not find or load main class",
    "Main method not found",
];

pub(super) struct Choice {
    pub(super) form: Form,
    /// Why this judge, as the end of a sentence.
    pub(super) reason: String,
    /// What a run takes on the samples.
    pub(super) usual_time: Duration,
}

/// How well a program took one form's samples, worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// Its lines of output follow some other number than that of the cases.
    Misreads,
    /// It crashed or ran out every time.
    Fails,
    /// It came to an end at least once.
    Ends,
    /// It printed one number for each case.
    Answers,
    /// It answered both samples rightly.
    Solves,
}

struct Trial {
    candidate: Candidate,
    fit: Fit,
    right: usize,
    runs: Vec<Run>,
}

impl Trial {
    fn rank(&self) -> (Fit, usize) {
        (self.fit, self.right)
    }

    fn ran_out(&self) -> bool {
        self.runs.iter().any(|run| run.end == End::TimeLimit)
    }
}

/// Chooses among the forms that can take the `wanted` rules' boards.
pub(super) fn choose(unbuilt: &mut Unbuilt, wanted: Option<Rules>) -> Result<Choice, Error> {
    let all = candidates(match &unbuilt.kind {
        Kind::Source(source) => Some(source),
        Kind::Command(_) => None,
    });
    let is_allowed = |it: &Candidate| wanted.is_none_or(|rules| it.form.takes(rules));
    let (allowed, others): (Vec<_>, Vec<_>) = all.into_iter().partition(is_allowed);
    let Some(best) = best_of(unbuilt, allowed, None)? else {
        return Err(Error::Usage(
            "quickestWayUp takes boards of 100 squares, and LeetCode's come in other sizes. \
             Leave out --rules"
                .to_owned(),
        ));
    };
    refuse_if_it_never_started(&best, unbuilt)?;

    let mut reason = match wanted {
        Some(_) => "as --rules asks".to_owned(),
        None => reason(&best),
    };
    if best.fit < Fit::Solves && !best.ran_out() {
        let rival = best_of(unbuilt, others, Some(BRIEF)).ok().flatten();
        if let Some(rival) = rival.filter(|rival| rival.fit == Fit::Solves) {
            let judge = rival.candidate.form.judge().judge().title;
            reason += &format!(
                ". But it solves {judge}'s samples and not these, so a failure may show only \
                 that the format is not its own. Leave out --rules to check it as {judge} would"
            );
        }
    }
    reason += match best.candidate.form {
        Form::Input(_) => "",
        Form::Commas => ". It reads the older input, with commas",
        Form::Function(_) => ". Its function is called directly",
    };
    if unbuilt.mentions(r"input\.txt") {
        reason += ". It mentions input.txt, which is here and will not be at the judge";
    }
    let ended = best.runs.iter().filter(|it| it.end.is_clean());
    let usual_time = ended.map(|run| run.time).min();
    Ok(Choice {
        form: best.candidate.form,
        reason,
        usual_time: usual_time.unwrap_or(Duration::from_millis(40)),
    })
}

/// Tries each candidate until one solves its samples. An earlier one wins a tie.
fn best_of(
    unbuilt: &mut Unbuilt,
    candidates: Vec<Candidate>,
    mut patience: Option<Duration>,
) -> Result<Option<Trial>, NotRun> {
    let mut best: Option<Trial> = None;
    let mut first_error = None;
    let has_hackerranks_main = unbuilt.mentions("OUTPUT_PATH");
    for candidate in candidates {
        // HackerRank runs the whole file, so a right function does not excuse a wrong `main`.
        let is_whole_for_hackerrank = |it: &Trial| {
            (it.fit == Fit::Answers || has_hackerranks_main)
                && it.candidate.form.judge() == Rules::HackerRank
        };
        if candidate.form == Form::Function(Rules::HackerRank)
            && best.as_ref().is_some_and(is_whole_for_hackerrank)
        {
            continue;
        }
        let trial = match try_samples(unbuilt, candidate, patience) {
            Ok(trial) => trial,
            Err(NotRun::Interrupted) => return Err(NotRun::Interrupted),
            Err(error) => {
                first_error = first_error.or(best.is_none().then_some(error));
                continue;
            }
        };
        // An endless loop is not given the whole limit in every form.
        patience = patience.or(trial.ran_out().then_some(BRIEF));
        if trial.fit == Fit::Solves {
            return Ok(Some(trial));
        }
        if best.as_ref().is_none_or(|best| trial.rank() > best.rank()) {
            best = Some(trial);
        }
    }
    // If the likeliest form does not build, only real answers excuse that.
    match first_error {
        Some(error) if best.as_ref().is_none_or(|it| it.fit < Fit::Answers) => Err(error),
        _ => Ok(best),
    }
}

fn try_samples(
    unbuilt: &mut Unbuilt,
    candidate: Candidate,
    patience: Option<Duration>,
) -> Result<Trial, NotRun> {
    let form = candidate.form;
    let launch = unbuilt.launch(form)?;
    let limits = unbuilt.limits(form.judge());
    let limits = patience.map_or(limits, |time| limits.within(time));
    let workspace = Workspace::new(unbuilt.folder.path(), form.has_answer_file())?;
    let boards = samples(form.judge());
    let mut inputs = vec![&boards[..1], &boards[1..]];
    if form.judge().judge().max_cases > 1 {
        inputs.push(&boards);
    }

    let mut trial = Trial {
        candidate,
        fit: Fit::Solves,
        right: 0,
        runs: Vec::new(),
    };
    let mut answered = 0;
    for cases in &inputs {
        let run = workspace.run(&launch, &form.input(cases), limits)?;
        let outcomes = reading::outcomes(&run, form, cases.len(), unbuilt.folder.path());
        trial.runs.push(run);
        answered += usize::from(outcomes.iter().all(|it| it.number().is_some()));
        trial.right += usize::from(outcomes == [Outcome::Answer(reference::expected(&cases[0]))]);
        if trial.right == boards.len() {
            return Ok(trial);
        }
        if trial.ran_out() {
            break;
        }
    }
    trial.fit = if misreads(form, &boards, &trial.runs) {
        Fit::Misreads
    } else if is_stuck(form, &trial.runs) {
        trial.right = 0;
        Fit::Fails
    } else if answered == inputs.len() {
        Fit::Answers
    } else if trial.runs.iter().any(|run| run.end.is_clean()) {
        Fit::Ends
    } else {
        Fit::Fails
    };
    Ok(trial)
}

/// Whether the program took a count of ladders for a count of cases, or the other way round.
fn misreads(form: Form, samples: &[Board], runs: &[Run]) -> bool {
    let lines: Vec<usize> = runs.iter().map(|it| it.stdout.lines().count()).collect();
    match (form, &lines[..]) {
        (Form::Function(_), _) => false,
        (Form::Input(Rules::Baekjoon), _) => {
            (samples.iter().map(|board| board.ladders().len())).eq(lines)
        }
        (_, &[first, second, both]) => runs[2].end.is_clean() && both == first.max(second),
        _ => false,
    }
}

/// Whether the program seems to have stopped at the first comma or bracket, as `scanf` does, and
/// answered for an empty board. Such an answer says nothing in the form's favour.
fn is_stuck(form: Form, runs: &[Run]) -> bool {
    let differ = matches!(runs, [first, second, ..] if first.stdout != second.stdout);
    matches!(form, Form::Commas | Form::Input(Rules::LeetCode)) && !differ
}

fn reason(trial: &Trial) -> String {
    let conduct = match trial.fit {
        Fit::Solves => Some("it solves that judge's samples"),
        Fit::Answers => Some("it answers input in that judge's format"),
        _ => None,
    };
    match (&trial.candidate.hint, conduct) {
        (Some(hint), Some(conduct)) => format!("because {hint} and {conduct}"),
        (Some(hint), None) => format!("because {hint}"),
        (None, Some(conduct)) => format!("because {conduct}"),
        (None, None) => {
            "as a guess, since it answers no judge's samples. --rules chooses another".to_owned()
        }
    }
}

/// A program that is missing, or lacks a library, has not failed on any board.
fn refuse_if_it_never_started(trial: &Trial, unbuilt: &Unbuilt) -> Result<(), NotRun> {
    let never_started = |run: &Run| match run.end {
        // Shells, and our drivers, exit with these when there is nothing that they can run.
        End::Exited(status) if matches!(status.code(), Some(126 | 127)) => true,
        end => !end.is_clean() && NOT_FOUND.iter().any(|it| run.stderr.contains(it)),
    };
    match trial.runs.first() {
        Some(run) if trial.runs.iter().all(never_started) => {
            let said = reading::without_folder(run.stderr.trim_end(), unbuilt.folder.path());
            let said = cut_short(&said, 1000);
            Err(NotRun::CannotStart(format!(
                "the program does not start: {said}"
            )))
        }
        _ => Ok(()),
    }
}
