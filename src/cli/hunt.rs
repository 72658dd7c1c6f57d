//! `ladderdiff hunt`

use super::results::SolverResult;
use super::runner::Runner;
use super::{Error, Exit, options, progress};
use crate::board::samples::samples;
use crate::catalogue::Entry;
use crate::explain::Search;
use crate::hunt::{Pair, Plan, Ways};
use crate::report::{FailureReport, Identity, Note, Repeat, SoundAttempt, Status, Subject};
use crate::{Rules, interrupt};

const BOARDS: u64 = 100_000;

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
    boards: options::Search,
    #[command(flatten)]
    jobs: options::Jobs,
    #[command(flatten)]
    output: options::Output,
}

pub(super) fn run(args: Args) -> Result<Exit, Error> {
    let mut hunts = Vec::new();
    for entry in options::solvers_or_attempts(&args.solvers) {
        let rules = args.rules.unwrap_or(entry.own_rules());
        hunts.push((entry, args.boards.plan(rules, BOARDS, args.jobs.count())?));
    }

    let runner = Runner::start(&args.output, Some(args.boards.seed()))?;
    let (mut results, mut exit) = (Vec::new(), Exit::Done);
    for (entry, plan) in hunts.iter().take_while(|_| !interrupt::requested()) {
        let mut result = hunt(&runner, entry, plan)?;
        let surprise = match (entry.is_sound(plan.rules), result.report.is_none()) {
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
    runner.finish(&results, exit)
}

/// Hunts one solver, and brings the folder up to date.
fn hunt(runner: &Runner, entry: &'static Entry, plan: &Plan) -> Result<SolverResult, Error> {
    let bar = progress::bar(entry.name(), plan.boards.filter(|_| plan.time.is_none()));
    let hunted = Pair::with_the_reference(entry).hunt(plan, &|boards| bar.inc(boards))?;
    drop(bar);

    let (folder, who) = (&runner.folder, Identity::named(entry.name(), true));
    let rules = plan.rules.judge().title.to_owned();
    let mut result = SolverResult::new(entry.name(), plan.rules, hunted.boards);
    let Some(ways) = hunted.failure else {
        if result.boards > 0 {
            let boards = result.boards;
            folder.note(Note::new(who, Status::Passed { rules, boards }));
        }
        let [sample, _] = samples(plan.rules);
        if let Some(attempt) = entry.attempt()
            && entry.is_sound(plan.rules)
            && !interrupt::requested()
            && let Some(search) = Search::new(entry, sample)
        {
            let elsewhere = under_other_rules(runner, entry, plan)?;
            let sound = SoundAttempt {
                attempt,
                search,
                elsewhere,
            };
            result.sound_page = Some(folder.add_sound(&sound)?);
        }
        return Ok(result);
    };
    let _spinner = progress::spinner(&format!("{} failed; finding out why", entry.name()));
    let report = report(runner, entry, plan, hunted.boards, &ways);
    runner.record(&who, &mut result, report);
    if let Some(share) = ways.share().filter(|_| entry.attempt().is_some()) {
        let (wrong, boards) = (share.failures, share.boards);
        let status = Status::Sampled {
            rules,
            wrong,
            boards,
        };
        folder.note(Note::new(who, status));
    }
    // A long hunt can be read as it goes. If this fails, so will `finish`.
    let _ = folder.write_index();
    Ok(result)
}

/// How an attempt that is sound under the plan's rules fails under others, if it does.
fn under_other_rules(
    runner: &Runner,
    entry: &'static Entry,
    plan: &Plan,
) -> Result<Option<FailureReport>, Error> {
    let Some(&rules) = Rules::ALL.iter().find(|&&rules| !entry.is_sound(rules)) else {
        return Ok(None);
    };
    let plan = Plan {
        seed: plan.seed,
        boards: Some(BOARDS),
        jobs: plan.jobs,
        ..Plan::new(rules)
    };
    let hunted = Pair::with_the_reference(entry).hunt(&plan, &|_| ())?;
    Ok((hunted.failure).map(|ways| report(runner, entry, &plan, hunted.boards, &ways)))
}

/// The report of a hunt whose first failure came after this many boards.
fn report(
    runner: &Runner,
    entry: &'static Entry,
    plan: &Plan,
    boards: u64,
    ways: &Ways,
) -> FailureReport {
    let repeat = (Repeat::new("hunt").word(entry.name())).searching(plan, boards);
    let repeat = repeat.writing_to(runner.folder.path());
    let mut report = FailureReport::new(&Subject::built_in(entry), ways, ways.smallest(), repeat);
    // The way that a hunt meets first is an accident, so the commonest goes first.
    report.opens_with_main = false;
    report
}
