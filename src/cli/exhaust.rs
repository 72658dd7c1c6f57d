//! `ladderdiff exhaust`

use super::results::SolverResult;
use super::runner::Runner;
use super::{Error, Exit, options, progress};
use crate::catalogue::Entry;
use crate::exhaust::{Class, MOST_BOARDS, exhaust};
use crate::hunt::{Pair, Ways};
use crate::report::{Repeat, Subject};
use crate::{Rules, interrupt, text};

#[derive(clap::Args)]
#[command(after_help = "With neither --jumps nor --side: two jumps, or on LeetCode a side of 3.")]
pub(super) struct Args {
    /// Names from `ladderdiff list` [default: the nine attempts]
    #[arg(value_name = "SOLVER", value_parser = options::solver)]
    solvers: Vec<&'static Entry>,
    /// The judge [default: each solver's own, or leetcode with --side]
    #[arg(long, value_parser = options::rules())]
    rules: Option<Rules>,
    /// Every board with at most this many jumps, on 100 squares unless --side is given
    #[arg(long, value_name = "K")]
    jumps: Option<usize>,
    /// Every LeetCode board of this side
    #[arg(long, value_name = "N")]
    side: Option<usize>,
    #[command(flatten)]
    jobs: options::Jobs,
    #[command(flatten)]
    output: options::Output,
}

pub(super) fn run(args: Args) -> Result<Exit, Error> {
    let mut classes = Vec::new();
    for entry in options::solvers_or_attempts(&args.solvers) {
        let rules = args
            .rules
            .or(args.side.map(|_| Rules::LeetCode))
            .unwrap_or(entry.own_rules());
        let class = class(rules, args.side, args.jumps).map_err(Error::Refused)?;
        classes.push((entry, class, size_that_fits(class).map_err(Error::Refused)?));
    }

    let runner = Runner::start(&args.output, None)?;
    let (mut results, mut exit) = (Vec::new(), Exit::Done);
    for &(entry, class, size) in classes.iter().take_while(|_| !interrupt::requested()) {
        let bar = progress::bar(entry.name(), Some(size));
        let tally = exhaust(entry, class, args.jobs.count(), &|boards| bar.inc(boards));
        drop(bar);

        let subject = Subject::built_in(entry, class.rules);
        let mut result = SolverResult::new(entry.name(), class.rules, tally.boards);
        result.failures = Some(tally.failures);
        if tally.boards < size {
            result.notes.push(format!(
                "Stopped after {} of {}.",
                text::grouped(tally.boards),
                text::counted(size, "board")
            ));
        } else if tally.failures == 0 {
            result.notes.push(format!(
                "Right on {}. This says nothing of other boards.",
                class.description()
            ));
        }
        if let Some(failure) = tally.smallest() {
            // A runaway was only counted so far. The count never exceeds the real queue.
            let pair = Pair::with_the_reference(entry);
            let failure = pair.oracle.confirm(entry, &failure)?.unwrap_or(failure);
            let repeat =
                (Repeat::new("exhaust").word(entry.name())).option("--rules", Some(class.rules));
            let repeat = flags(class).split(' ').fold(repeat, Repeat::word);
            let ways = Ways::from(pair.unshrunk(failure));
            runner.report(&subject, &mut result, &ways, &repeat);
            if entry.is_sound(class.rules) {
                exit = Exit::Found;
            }
        }
        results.push(result);
    }
    runner.finish(&results, "", exit)
}

fn class(rules: Rules, side: Option<usize>, jumps: Option<usize>) -> Result<Class, String> {
    let (least, most) = rules.sides().into_inner();
    match (side, jumps) {
        (Some(side), _) if !rules.sides().contains(&side) => Err(match least == most {
            true => format!(
                "a {} board's side is always {most}. Use `--rules leetcode`, or `--jumps`.",
                rules.judge().title
            ),
            false => format!(
                "a {} board's side is {least} to {most}, and `--side` is {side}.",
                rules.judge().title
            ),
        }),
        (Some(side), _) => Ok(Class::new(rules, side, jumps)),
        (None, None) if least < most => Ok(Class::new(rules, 3, None)),
        (None, _) => Ok(Class::new(rules, 10, jumps.or(Some(2)))),
    }
}

/// The options that select the class.
fn flags(class: Class) -> String {
    let side = (class.rules == Rules::LeetCode).then(|| format!("--side {}", class.side));
    let jumps = class
        .limits_jumps()
        .then(|| format!("--jumps {}", class.jumps));
    side.into_iter().chain(jumps).collect::<Vec<_>>().join(" ")
}

fn size_that_fits(class: Class) -> Result<u64, String> {
    let fitting = |class: &Class| Some(class.size() as u64).filter(|&size| size <= MOST_BOARDS);
    match fitting(&class) {
        Some(0) => Err(format!(
            "a {} board has at least one ladder and one snake. Use `--jumps 2`.",
            class.rules.judge().title
        )),
        Some(size) => Ok(size),
        None => {
            let fits = |class: &Class| fitting(class).is_some();
            let fewer_jumps = (0..class.jumps)
                .map(|jumps| Class { jumps, ..class })
                .take_while(fits)
                .last();
            let sides = *class.rules.sides().start()..class.side;
            let smaller_side = sides
                .map(|side| Class::new(class.rules, side, Some(class.jumps)))
                .take_while(fits)
                .last();
            let offers = [fewer_jumps, smaller_side].into_iter().flatten();
            let offers: Vec<String> = offers
                .map(|class| format!("`{}` ({} boards)", flags(class), spelled(class.size())))
                .collect();
            Err(format!(
                "that class has {} boards, and the most that `exhaust` takes on is {}. What fits: {}.",
                spelled(class.size()),
                text::grouped(MOST_BOARDS),
                offers.join(", or ")
            ))
        }
    }
}

fn spelled(size: f64) -> String {
    match size {
        ..1e15 => text::grouped(size as u64),
        f64::INFINITY => format!("more than 10^{}", f64::MAX_10_EXP),
        _ => format!("about {size:.1e}").replace('e', " × 10^"),
    }
}
