//! `ladderdiff hunt`

use super::options::{self, DefaultLimit};
use super::runner::Runner;
use super::{Error, Exit};
use crate::catalogue::Entry;
use crate::generate::{Generator, Sequence};
use crate::report::{Identity, Subject};
use crate::solver::{NotRun, RunMode};
use crate::{Rules, Verdict, interrupt, oracle};

const BOARDS: u64 = 100_000;

/// The boards from which the index tells how often a flawed attempt is wrong.
const UNIFORM_BOARDS: u64 = 5_000;

#[derive(clap::Args)]
#[command(
    after_help = "Each solver gets 100,000 boards, unless --boards or --time says otherwise."
)]
pub(super) struct Args {
    /// Names from `ladderdiff list` [default: all the attempts]
    #[arg(value_name = "SOLVER", value_parser = options::solver)]
    solvers: Vec<&'static Entry>,
    /// The judge [default: each solver's own]
    #[arg(long, value_parser = options::rules())]
    rules: Option<Rules>,
    #[command(flatten)]
    boards: options::Boards,
    #[command(flatten)]
    jobs: options::Jobs,
    #[command(flatten)]
    output: options::Output,
}

pub(super) fn run(args: Args) -> Result<Exit, Error> {
    let mut hunts = Vec::new();
    for entry in options::solvers_or_attempts(&args.solvers) {
        let rules = args.rules.unwrap_or(entry.own_rules());
        hunts.push((
            entry,
            args.boards
                .plan(rules, DefaultLimit::Boards(BOARDS), args.jobs.count())?,
        ));
    }

    let runner = Runner::start(&args.output, Some(args.boards.seed()))?;
    let (mut results, mut exit) = (Vec::new(), Exit::Done);
    for (entry, plan) in hunts.iter().take_while(|_| !interrupt::requested()) {
        let command = |options: &str| format!("ladderdiff hunt {} {options}", entry.name());
        let subject = Subject::built_in(entry, plan.rules);
        let mut result = runner.hunt(&subject, plan, command)?;
        let (folder, who) = (runner.folder(), Identity::of(&subject));
        match result.verdict() {
            Verdict::Passed if result.boards > 0 => folder.passed(who, plan.rules, result.boards),
            Verdict::Passed => {}
            _ => {
                if entry.attempt().is_some() {
                    let wrong = uniform_failures(&subject, plan.seed)?;
                    folder.sampled(who, plan.rules, wrong, UNIFORM_BOARDS);
                }
                // A long hunt can be read as it goes. If this fails, so will `finish`.
                let _ = folder.write_index();
            }
        }
        let surprise = match (
            entry.is_sound(plan.rules),
            result.verdict() == Verdict::Passed,
        ) {
            (true, false) => Some("The catalogue calls it sound under these rules, and it failed."),
            (false, true) if !interrupt::requested() => Some(
                "It is flawed under these rules, and was not caught. Try more boards or another generator.",
            ),
            _ => None,
        };
        if let Some(surprise) = surprise {
            result.notes.push(surprise.to_owned());
            exit = Exit::Found;
        }
        results.push(result);
    }
    runner.finish(&results, "", exit)
}

fn uniform_failures(subject: &Subject, seed: u64) -> Result<u64, NotRun> {
    let mut boards = Sequence::new(Generator::Uniform, subject.rules, seed);
    let mut wrong = 0;
    for index in 0..UNIFORM_BOARDS {
        let cases = std::slice::from_ref(boards.nth(index));
        wrong += u64::from(oracle::test(subject.solver, cases, RunMode::Search)?.is_some());
    }
    Ok(wrong)
}
