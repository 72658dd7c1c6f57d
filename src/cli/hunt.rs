//! `ladderdiff hunt`

use super::options::{self, Budget};
use super::runner::Runner;
use super::{Error, Exit};
use crate::catalogue::Entry;
use crate::report::Subject;
use crate::{Rules, Verdict, interrupt};

const BOARDS: u64 = 100_000;

#[derive(clap::Args)]
#[command(
    after_help = "Each solver gets 100,000 boards, unless --boards or --time says otherwise."
)]
pub(super) struct Args {
    /// Names from `ladderdiff list` [default: the nine attempts]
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
                .plan(rules, Budget::Boards(BOARDS), args.jobs.count())?,
        ));
    }

    let mut runner = Runner::start(&args.output, Some(args.boards.seed()))?;
    let (mut results, mut exit) = (Vec::new(), Exit::Done);
    for (entry, plan) in hunts.iter().take_while(|_| !interrupt::requested()) {
        let command = |options: &str| format!("ladderdiff hunt {} {options}", entry.name());
        let mut result = runner.hunt(&Subject::built_in(entry, plan.rules), plan, command)?;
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
