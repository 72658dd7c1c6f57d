//! How often the shrinker ends on the smallest failing board there is, which comes from listing a
//! class of boards as `exhaust` does. Only faults that no pass was shaped on are measured.

use std::io;

use ladderdiff::catalogue::{self, Entry};
use ladderdiff::internals::{Class, Size, fails};
use ladderdiff::{Board, Hunt, Outcome, Rules};

use crate::known::rules_that_show;
use crate::page::{self, row};
use crate::trials::{MOST_BOARDS, on_all_cores};

const SEEDS: u64 = 20;

/// The pass `lone_chain` was written for this fault, as `shorter_route` was for the attempts.
const SHAPED_ON: &str = "follows-chains";

/// A fault is measured if it fails one of about this many boards, spread evenly over a class.
/// Ruling out a whole class would take half a minute for each fault.
const SAMPLE: f64 = 50_000.0;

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
fn exhaust(rules: Rules) -> Vec<(&'static Entry, Board, Size)> {
    let mut sample = Vec::new();
    for class in smallest_classes(rules) {
        let mut is_taken = (0..(class.size() / SAMPLE).ceil() as u64).cycle();
        for_each(class, |board| {
            if is_taken.next() == Some(0) {
                sample.push(board.clone());
            }
        });
    }
    sample.sort_by_cached_key(|board| Size::new(board, None));
    let mut smallest: Vec<_> = catalogue::faults()
        .filter(|fault| fault.name() != SHAPED_ON && rules_that_show(fault) == Some(rules))
        .filter_map(|fault| Some((fault, sample.iter().find(|board| fails(fault, board))?)))
        // A runaway shrinks towards a longer queue, so this order is not its own.
        .filter(|(fault, board)| fault.solve(board) != Outcome::Runaway)
        .map(|(fault, board)| (fault, board.clone(), Size::new(board, None)))
        .collect();
    for class in smallest_classes(rules) {
        for_each(class, |board| {
            let size = Size::new(board, None);
            for (fault, best, best_size) in &mut smallest {
                if size < *best_size && fails(fault, board) {
                    (*best, *best_size) = (board.clone(), size.clone());
                }
            }
        });
    }
    smallest
}

/// For each seed that finds the fault: whether shrinking reaches the side and number of jumps of
/// the smallest board, and whether it reaches that very board.
fn shrink(fault: &Entry, smallest: &Board) -> Vec<[bool; 2]> {
    let shape = |board: &Board| (board.side(), board.jumps().len());
    let hunt = |seed| Hunt::new(smallest.rules()).seed(seed).boards(MOST_BOARDS);
    (0..SEEDS)
        .filter_map(|seed| hunt(seed).jobs(1).run(|board| fault.solve(board)).err())
        .map(|found| {
            [
                shape(found.board()) == shape(smallest),
                found.board() == smallest,
            ]
        })
        .collect()
}

pub fn write() -> io::Result<()> {
    let smallest = on_all_cores(Rules::ALL, |&rules| exhaust(rules)).concat();
    let hunts = on_all_cores(&smallest, |(fault, board, _)| shrink(fault, board)).concat();
    let [same_shape, same_board] = [0, 1].map(|test| {
        let reached = hunts.iter().filter(|reached| reached[test]).count();
        format!("{:.0}%", 100.0 * reached as f64 / hunts.len() as f64)
    });
    let heading = "Faults | Hunts | Fewest squares and jumps | The very smallest";
    let row = row![smallest.len(), hunts.len(), same_shape, same_board];
    page::replace("power.md", "smallest", &page::table(heading, [row]))
}
