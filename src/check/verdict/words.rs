//! What `check` says beside a report.

use super::options::Options;
use super::search::{LastInput, Searched, failure_on_a_sample};
use super::workload::{FULL_SEARCH, SPARED};
use crate::Outcome;
use crate::check::program::{Program, Target};
use crate::diagnose::Diagnosis;
use crate::generate::Generator;
use crate::oracle::Failure;
use crate::report::Repeat;
use crate::suite::Marks;
use crate::text::{counted, one_line, printable};

const LAST_BOARD_IS_RIGHT: &str = "The board that failed last time is now right.";
const WENT_COLD: &str = "It could not be kept warm, and ran cold instead";
const LAST_BOARD_STILL_FAILS: &str = "The board that failed last time still fails.";

const NO_DIAGNOSIS_FOR_A_GUESS: &str = "Its judge is only a guess, so we have not looked \
    for a fault. First see that it reads this input and prints only the answer.";

/// The command that finds the failure again, under the same limits.
pub(super) fn command(
    target: &Target,
    options: &Options,
    searched: &Searched,
    failure: &Failure,
) -> String {
    let (settings, tried) = (&options.settings, &searched.tried);
    let mut repeat = target
        .file()
        .into_iter()
        .fold(Repeat::new("check"), Repeat::word);
    // Once this fault is mended, the same command is to go on and look for another.
    let boards = Some(tried.boards_with_later_cases()).filter(|&boards| boards > FULL_SEARCH);
    repeat = match tried.is_seeded {
        true => repeat.searching(&searched.workload.plan, boards),
        false => repeat.reading(&failure.cases).option("--board", Some("-")),
    };
    repeat = repeat
        .option("--language", settings.language.as_ref())
        .option(
            "--time-limit",
            settings.limits.time.map(|time| time.as_secs_f64()),
        )
        .option("--memory-limit", settings.limits.megabytes)
        .writing_to(options.out);
    if settings.cold {
        repeat = repeat.word("--cold");
    }
    if let Target::Command(words) = target {
        repeat = words.iter().fold(repeat.word("--"), Repeat::word);
    }
    repeat.to_string()
}

/// Announces the judge, and gives the first notes for the result.
pub(super) fn announce(searched: &Searched, options: &Options) -> Vec<String> {
    let program = &searched.program;
    // The sanitizers may have made another failure of the one that showed its judge.
    let certain = (searched.tried.failure.clone()).filter(|_| searched.tried.shrunk.is_none());
    let failures = [certain, failure_on_a_sample(program)];
    let sample = (failures.iter().flatten()).find_map(|failure| failed_sample(program, failure));
    let (still_fails, last_input) = match searched.last_input {
        None => (None, None),
        Some(LastInput::StillFails(_)) => (Some(LAST_BOARD_STILL_FAILS.to_owned()), None),
        Some(LastInput::IsRight) => (None, Some(LAST_BOARD_IS_RIGHT.to_owned())),
        Some(LastInput::IsSpared) => (None, Some(not_tried("The board that failed last time"))),
    };
    let opening = [Some(program.judge_in_words()), sample.clone(), still_fails];
    let opening = opening.iter().flatten().map(|line| one_line(line) + "\n");
    options.say(&opening.collect::<String>());

    let notes = [
        (searched
            .marks
            .as_ref()
            .filter(|marks| !marks.failed.is_empty()))
        .map(Marks::in_words),
        sample,
        last_input,
        match searched.workload.spared {
            0 => None,
            1 => Some(not_tried("One of the boards given")),
            more => Some(not_tried(&format!("Each of {more} boards given"))),
        },
        (program.went_cold()).map(|reason| format!("{WENT_COLD}: {reason}.")),
    ];
    notes.into_iter().flatten().collect()
}

/// Whether a note takes nothing away from a pass.
pub(super) fn is_harmless(note: &str) -> bool {
    note == LAST_BOARD_IS_RIGHT || note.starts_with(WENT_COLD)
}

fn not_tried(board: &str) -> String {
    format!("{board} was not tried: it has no way up, and {SPARED}.")
}

pub(super) fn no_diagnosis_for_a_guess() -> Diagnosis {
    Diagnosis::unnamed(NO_DIAGNOSIS_FOR_A_GUESS)
}

/// A sentence, if the failure is on the judge's samples.
fn failed_sample(program: &Program, failure: &Failure) -> Option<String> {
    let inputs = program.sample_inputs();
    let which = match inputs.iter().position(|cases| *cases == failure.cases)? {
        0 => "first sample",
        1 => "second sample",
        _ => "two samples when it gets both in one run",
    };
    let (judge, how) = (program.rules().judge().title, how_it_fails(failure));
    Some(format!("It fails {judge}'s {which}: {how}."))
}

pub(super) fn how_it_fails(failure: &Failure) -> String {
    let how = match failure.outcome {
        Outcome::Answer(actual) => &format!("answers {actual}, and not {}", failure.expected),
        Outcome::NoAnswer => "returns nothing",
        Outcome::Crash(_) => "crashes",
        Outcome::BadOutput(_) => "does not print the answer alone",
        Outcome::OutputLimit => "prints too much",
        Outcome::MemoryLimit => "runs out of memory",
        Outcome::TimeLimit | Outcome::Runaway => "runs out of time",
    };
    format!("it {how}")
}

/// The failed sample and what the program did with it, in place of a report's story.
pub(super) fn sample_in_full(program: &Program, failure: &Failure, why: &Diagnosis) -> String {
    let input = program.input(&failure.cases);
    let said = match &failure.outcome {
        Outcome::BadOutput(text) if text.is_empty() => "(nothing)".to_owned(),
        Outcome::Crash(text) | Outcome::BadOutput(text) => text.replace('\t', "    "),
        outcome => outcome.to_string(),
    };
    let said = printable(&said).replace('\n', "\n               ");
    let sentences = Vec::from_iter([why.text()].into_iter().chain(why.repair()));
    format!(
        "{}\n\nRight answer   {}\nIts output     {said}\n\n{}\n",
        input.trim_end(),
        failure.expected,
        textwrap::fill(&sentences.join(" "), 80)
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
    boards.saturating_sub(program.sample_inputs().concat().len() as u64)
}

/// A warning, if the time ran out before the search was a full one.
pub(super) fn hardly_searched(searched: &Searched) -> Option<String> {
    let (program, plan, passed) = (
        &searched.program,
        &searched.workload.plan,
        searched.tried.boards,
    );
    let is_cut_off = plan.boards != Some(passed) && searched.workload.given.is_none();
    let time = plan.time.filter(|_| is_cut_off && passed < FULL_SEARCH)?;
    let tried = match generated(program, passed) {
        0 => "Only samples were tried".to_owned(),
        few => format!(
            "Only the samples and {} were tried",
            counted(few, "other board")
        ),
    };
    Some(format!(
        "{tried} before the time was up, after {time:?}. A full search has {}, so this pass says \
         little. Give it a longer --time, or a number of --boards.",
        counted(FULL_SEARCH, "board")
    ))
}

pub(super) fn what_passed(searched: &Searched) -> String {
    let (program, plan, passed) = (
        &searched.program,
        &searched.workload.plan,
        searched.tried.boards,
    );
    let count = counted(passed, "board");
    if let Some(marks) = &searched.marks {
        return marks.in_words() + "\n";
    }
    if searched.workload.given.is_some() {
        let which = if searched.workload.spared > 0 {
            "tried"
        } else {
            "given"
        };
        return format!("It is right on the {count} {which}. Leave out --board to search.\n");
    }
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
    let several = match program.max_cases() {
        most if searched.workload.has_long_runs(program) => {
            format!(", alone and up to {most} to a run")
        }
        2.. if generated > 2 => ", alone and several to a run".to_owned(),
        _ => String::new(),
    };
    format!(
        "It is right on {count}: the judge's samples first, then boards from {source}{several}.\n\
         That is evidence, not a proof. A longer --time tries more.\n"
    )
}
