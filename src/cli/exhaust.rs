//! `ladderdiff exhaust`

use super::results::SolverResult;
use super::runner::Runner;
use super::{Error, Exit, options, progress};
use crate::catalogue::Entry;
use crate::exhaust::{Class, MOST_BOARDS, exhaust};
use crate::hunt::{Pair, Ways};
use crate::report::Repeat;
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
        let rules = args.rules.or(args.side.map(|_| Rules::LeetCode));
        let rules = rules.unwrap_or(entry.own_rules());
        let class = class(rules, args.side, args.jumps).map_err(Error::Refused)?;
        classes.push((entry, class, size_that_fits(class).map_err(Error::Refused)?));
    }

    let runner = Runner::start(&args.output, None)?;
    let (mut results, mut exit) = (Vec::new(), Exit::Done);
    for &(entry, class, size) in classes.iter().take_while(|_| !interrupt::requested()) {
        let bar = progress::bar(entry.name(), Some(size));
        let tally = exhaust(entry, class, args.jobs.count(), &|boards| bar.inc(boards));
        drop(bar);

        let mut result = SolverResult::new(entry.name(), class.rules, tally.boards);
        result.failures = Some(tally.failures);
        if tally.boards < size {
            let (tried, all) = (text::grouped(tally.boards), text::counted(size, "board"));
            result
                .notes
                .push(format!("Stopped after {tried} of {all}."));
        } else if tally.failures == 0 {
            let all = class.description();
            result.notes.push(format!(
                "Right on {all}. This says nothing of other boards."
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
            runner.report(entry, &mut result, &ways, repeat);
            if entry.is_sound(class.rules) {
                exit = Exit::Found;
            }
        }
        results.push(result);
    }
    runner.finish(&results, exit)
}

fn class(rules: Rules, side: Option<usize>, jumps: Option<usize>) -> Result<Class, String> {
    let (least, most) = rules.sides().into_inner();
    let title = rules.judge().title;
    match (side, jumps) {
        (Some(side), _) if !rules.sides().contains(&side) => Err(match least == most {
            true => format!(
                "a {title} board's side is always {most}. Use `--rules leetcode`, or `--jumps`."
            ),
            false => {
                format!("a {title} board's side is {least} to {most}, and `--side` is {side}.")
            }
        }),
        (Some(side), _) => Ok(Class::new(rules, side, jumps)),
        (None, None) if least < most => Ok(Class::new(rules, 3, None)),
        (None, _) => Ok(Class::new(rules, 10, jumps.or(Some(2)))),
    }
}

/// The options that select the class.
fn flags(class: Class) -> String {
    let side = (class.rules == Rules::LeetCode).then(|| format!("--side {}", class.side));
    let jumps = (class.limits_jumps()).then(|| format!("--jumps {}", class.jumps));
    side.into_iter().chain(jumps).collect::<Vec<_>>().join(" ")
}

fn size_that_fits(class: Class) -> Result<u64, String> {
    let fits = |class: &Class| class.size() <= MOST_BOARDS as f64;
    if class.size() == 0.0 {
        let title = class.rules.judge().title;
        return Err(format!(
            "a {title} board has at least one ladder and one snake. Use `--jumps 2`."
        ));
    }
    if fits(&class) {
        return Ok(class.size() as u64);
    }
    let fewer_jumps = (0..class.jumps).map(|jumps| Class { jumps, ..class });
    let sides = *class.rules.sides().start()..class.side;
    let smaller = sides.map(|side| Class::new(class.rules, side, Some(class.jumps)));
    let offers = [
        fewer_jumps.take_while(fits).last(),
        smaller.take_while(fits).last(),
    ];
    let offer = |class| format!("`{}` ({} boards)", flags(class), spelled(class.size()));
    Err(format!(
        "that class has {} boards, and the most that `exhaust` takes on is {}. What fits: {}.",
        spelled(class.size()),
        text::grouped(MOST_BOARDS),
        Vec::from_iter(offers.into_iter().flatten().map(offer)).join(", or ")
    ))
}

fn spelled(size: f64) -> String {
    match size {
        ..1e15 => text::grouped(size as u64),
        f64::INFINITY => format!("more than 10^{}", f64::MAX_10_EXP),
        _ => format!("about {size:.1e}").replace('e', " × 10^"),
    }
}
