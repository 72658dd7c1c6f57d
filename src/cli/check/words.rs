//! What `check` says beside a report.

use std::ffi::OsStr;

use super::args::Args;
use super::search::Boards;
use crate::Outcome;
use crate::check::{Program, Target};
use crate::generate::Generator;
use crate::oracle::Failure;
use crate::solver::Solver;
use crate::text::{counted, printable, shell_word};

/// A search that the clock ended before this many boards says too little to go without a warning.
const FEW_BOARDS: u64 = 100;

pub(super) const LAST_BOARD_IS_RIGHT: &str = "The board that failed last time is now right.";
pub(super) const LAST_BOARD_STILL_FAILS: &str = "The board that failed last time still fails.";

pub(super) const NO_DIAGNOSIS_FOR_A_GUESS: &str = "Its judge is only a guess, so we have not looked \
    for a fault. First see that it reads this input and prints only the answer.";

fn words(target: &Target) -> Vec<&OsStr> {
    match target {
        Target::File(path) => vec![path.as_os_str()],
        Target::Command(words) => words.iter().map(AsRef::as_ref).collect(),
    }
}

pub(super) fn name(target: &Target) -> String {
    let words = words(target).join(OsStr::new(" "));
    words.to_string_lossy().into_owned()
}

/// The command that checks the same program under the same limits, with these options.
pub(super) fn command(args: &Args, target: &Target, options: &str) -> String {
    let mut options = options.to_owned();
    if let Some(language) = &args.language {
        options += &format!(" --language {}", shell_word(language));
    }
    if let Some(time) = args.time_limit {
        options += &format!(" --time-limit {}", time.as_secs_f64());
    }
    if let Some(megabytes) = args.memory_limit {
        options += &format!(" --memory-limit {megabytes}");
    }
    if args.cold {
        options += " --cold";
    }
    let program: Vec<String> = words(target).into_iter().map(shell_word).collect();
    match target {
        Target::File(_) => format!("ladderdiff check {} {options}", program.join(" ")),
        Target::Command(_) => format!("ladderdiff check {options} -- {}", program.join(" ")),
    }
}

/// A sentence, if the failure is on the judge's samples.
pub(super) fn failed_sample(program: &Program, failure: &Failure) -> Option<String> {
    let inputs = program.first_inputs();
    let which = match inputs.iter().position(|cases| *cases == failure.cases)? {
        0 => "first sample",
        1 => "second sample",
        _ => "two samples when it gets both in one run",
    };
    let how = match failure.outcome {
        Outcome::Answer(actual) => format!("it answers {actual}, and not {}", failure.expected),
        _ => format!("the verdict there is {}", failure.verdict()),
    };
    let judge = program.rules().judge().title;
    Some(format!("It fails {judge}'s {which}: {how}."))
}

/// The failed sample and what the program did with it, in place of a report's story.
pub(super) fn sample_in_full(program: &Program, failure: &Failure) -> String {
    let input = program.input(&failure.cases);
    let said = match &failure.outcome {
        Outcome::BadOutput(text) if text.is_empty() => "(nothing)".to_owned(),
        Outcome::Crash(text) | Outcome::BadOutput(text) => text.replace('\t', "    "),
        outcome => outcome.to_string(),
    };
    let said = printable(&said).replace('\n', "\n               ");
    format!(
        "{}\n\nRight answer   {}\nIts output     {said}\n\n{NO_DIAGNOSIS_FOR_A_GUESS}\n",
        input.trim_end(),
        failure.expected
    )
}

pub(super) fn each_passes_alone(program: &Program, cases: usize) -> String {
    let judge = program.rules().judge();
    let together = match judge.max_cases {
        1 => "runs all of its cases in one process",
        _ => "puts several cases in one input",
    };
    format!(
        "Each of these {cases} boards passes alone, but {} {together}.",
        judge.title
    )
}

fn generated(program: &Program, boards: u64) -> u64 {
    boards.saturating_sub(program.first_inputs().concat().len() as u64)
}

/// A warning, if the time ran out before the search had really begun.
pub(super) fn hardly_searched(program: &Program, boards: &Boards, passed: u64) -> Option<String> {
    let Boards::Generated(plan) = boards else {
        return None;
    };
    let tried = match generated(program, passed) {
        _ if plan.boards == Some(passed) => return None,
        0 => "Only samples were tried".to_owned(),
        few @ ..FEW_BOARDS => format!(
            "Only the samples and {} were tried",
            counted(few, "other board")
        ),
        _ => return None,
    };
    Some(format!(
        "{tried} before the time was up, so this pass says very little. Give it a longer --time, \
         or a number of --boards."
    ))
}

pub(super) fn what_passed(program: &Program, boards: &Boards, passed: u64) -> String {
    let count = counted(passed, "board");
    let Boards::Generated(plan) = boards else {
        return format!("It is right on the {count} given. Leave out --board to search.\n");
    };
    let generated = generated(program, passed);
    let source = match (generated, plan.generator) {
        (0, _) => {
            return format!(
                "It is right on {count}, all from the judge's samples. No search was made.\n"
            );
        }
        (_, Generator::Mix) => "the mix of generators".to_owned(),
        (_, generator) => format!("the {generator} generator"),
    };
    // The first generated board is alone, and the next two or more share a run.
    let several = match generated > 2 && program.max_cases() > 1 {
        true => ", alone and several to a run",
        false => "",
    };
    format!(
        "It is right on {count}: the judge's samples first, then boards from {source}{several}.\n\
         That is evidence, not a proof. A longer --time tries more.\n"
    )
}
