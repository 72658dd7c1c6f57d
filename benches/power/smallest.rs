//! How often the shrinker ends on the smallest failing board there is, which comes from listing a
//! class of boards as `exhaust` does. Only faults that no pass was shaped on are measured.

use std::io;

use ladderdiff::internals::{Class, Size};
use ladderdiff::{Board, Hunt, Outcome, Rules, catalogue, reference};

use crate::faults;
use crate::known::rules_that_show;
use crate::page::{self, row};
use crate::trials::{MOST_BOARDS, on_all_cores};

const SEEDS: u64 = 20;

/// The pass `lone_chain` was written for this fault, as `shorter_route` was for the attempts.
const SHAPED_ON: &str = "follows-chains";

/// A fault is measured if it fails one of about this many boards, spread evenly over a class.
/// Ruling out a whole class would take half a minute for each fault.
const SAMPLE: f64 = 50_000.0;

struct Fault {
    name: &'static str,
    group: &'static str,
    rules: Rules,
    solve: Box<dyn Fn(&Board) -> Outcome + Sync>,
}

impl Fault {
    fn fails(&self, board: &Board) -> bool {
        (self.solve)(board) != reference::fewest_rolls(board).into()
    }
}

const GROUPS: [&str; 2] = ["The catalogue's", "The rare ones"];

fn unshaped_faults() -> Vec<Fault> {
    let known = catalogue::faults().filter(|entry| entry.name() != SHAPED_ON);
    let known = known.filter_map(|entry| {
        Some(Fault {
            name: entry.name(),
            group: GROUPS[0],
            rules: rules_that_show(entry)?,
            solve: Box::new(|board| entry.solve(board)),
        })
    });
    let rare = faults::all().map(|fault| Fault {
        name: fault.name,
        group: GROUPS[1],
        rules: fault.rules,
        solve: Box::new(|board| {
            fault
                .answer(board)
                .map_or(Outcome::NoAnswer, Outcome::Answer)
        }),
    });
    known.chain(rare).collect()
}

/// Every board that is smaller than one of these is one of these.
fn smallest_classes(rules: Rules) -> Vec<Class> {
    match rules {
        Rules::LeetCode => vec![Class::new(rules, 2, None), Class::new(rules, 3, None)],
        _ => vec![Class::new(rules, 10, Some(2))],
    }
}

fn for_each(class: Class, mut visit: impl FnMut(&Board)) {
    for share in class.shares() {
        class.for_each(share, &mut |board| {
            visit(board);
            true
        });
    }
}

/// The faults that fail within these rules' smallest classes, each with its smallest board.
fn exhaust(rules: Rules, faults: &[Fault]) -> Vec<(&Fault, Board)> {
    let mut sample = Vec::new();
    for class in smallest_classes(rules) {
        let mut is_taken = (0..(class.size() / SAMPLE).ceil() as u64).cycle();
        for_each(class, |board| {
            if is_taken.next() == Some(0) {
                sample.push(board.clone());
            }
        });
    }
    let faults = faults.iter().filter(|fault| fault.rules == rules);
    let mut smallest: Vec<_> = faults
        .filter_map(|fault| Some((fault, sample.iter().find(|it| fault.fails(it))?)))
        // A runaway shrinks towards a longer queue, so this order is not its own.
        .filter(|(fault, board)| (fault.solve)(board) != Outcome::Runaway)
        .map(|(fault, board)| (fault, board.clone(), Size::new(board, None)))
        .collect();
    for class in smallest_classes(rules) {
        for_each(class, |board| {
            let size = Size::new(board, None);
            for (fault, best, best_size) in &mut smallest {
                if size < *best_size && fault.fails(board) {
                    (*best, *best_size) = (board.clone(), size.clone());
                }
            }
        });
    }
    smallest.into_iter().map(|it| (it.0, it.1)).collect()
}

/// For each seed that finds the fault: whether shrinking reaches the side and number of jumps of
/// the smallest board, and whether it reaches that very board.
fn shrink(fault: &Fault, smallest: &Board) -> Vec<[bool; 2]> {
    let shape = |board: &Board| (board.side(), board.jumps().len());
    let hunt = |seed| Hunt::new(fault.rules).seed(seed).boards(MOST_BOARDS);
    (0..SEEDS)
        .filter_map(|seed| hunt(seed).jobs(1).run(&fault.solve).err())
        .map(|it| [shape(it.board()) == shape(smallest), it.board() == smallest])
        .collect()
}

pub fn write() -> io::Result<()> {
    let faults = unshaped_faults();
    let smallest = on_all_cores(Rules::ALL, |&rules| exhaust(rules, &faults)).concat();
    let results = on_all_cores(&smallest, |(fault, board)| (*fault, shrink(fault, board)));

    let rows = GROUPS.map(|group| {
        let results = || results.iter().filter(|(fault, _)| fault.group == group);
        let hunts = || results().flat_map(|(_, hunts)| hunts);
        let share = |at: usize| {
            let reached = hunts().filter(|reached| reached[at]).count();
            format!("{:.0}%", 100.0 * reached as f64 / hunts().count() as f64)
        };
        let never = results().filter(|(_, hunts)| !hunts.iter().any(|[_, exact]| *exact));
        let never: Vec<String> = never.map(|(it, _)| format!("`{}`", it.name)).collect();
        let (faults, hunts) = (results().count(), hunts().count());
        row![group, faults, hunts, share(0), share(1), never.join(", ")]
    });
    let heading = [
        "Faults",
        "Number",
        "Hunts",
        "Fewest squares and jumps",
        "The very smallest",
        "Never the very smallest",
    ];
    page::replace("power.md", "smallest", &page::table(&heading, rows))
}
