//! How often the shrinker ends on the smallest failing board there is, which comes from listing a
//! class of boards as `exhaust` does. Only faults that no pass was shaped on are measured.

use std::io;

use ladderdiff::catalogue::{self, Entry};
use ladderdiff::internals::{Class, Size, on_all_cores};
use ladderdiff::{Board, Hunt, Outcome, Rules};

use crate::page;
use crate::trials::{Flawed, MOST_BOARDS};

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
        .filter(|fault| fault.name() != SHAPED_ON && fault.rules() == Some(rules))
        .filter_map(|fault| Some((fault, sample.iter().find(|board| fault.fails(board))?)))
        // A runaway shrinks towards a longer queue, so this order is not its own.
        .filter(|(fault, board)| fault.solve(board) != Outcome::Runaway)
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
    smallest
}

/// What each seed that finds the fault shrinks it to, beside the smallest board.
fn shrink(fault: &Entry, smallest: &Board) -> Vec<[Board; 2]> {
    let hunt = |seed| Hunt::new(smallest.rules()).seed(seed).boards(MOST_BOARDS);
    (0..SEEDS)
        .filter_map(|seed| hunt(seed).jobs(1).run(|board| fault.solve(board)).err())
        .map(|found| [found.board().clone(), smallest.clone()])
        .collect()
}

pub fn write() -> io::Result<()> {
    let faults = on_all_cores(Rules::ALL, |&rules| exhaust(rules)).concat();
    let hunts = on_all_cores(&faults, |(fault, board, _)| shrink(fault, board)).concat();
    let share = |is_alike: fn(&Board, &Board) -> bool| {
        let alike = hunts.iter().filter(|[found, best]| is_alike(found, best));
        100.0 * alike.count() as f64 / hunts.len() as f64
    };
    let shape = share(|a, b| a.side() == b.side() && a.jumps().len() == b.jumps().len());
    let (faults, hunts, same) = (faults.len(), hunts.len(), share(Board::eq));
    let row = format!("{faults} | {hunts} | {shape:.0}% | {same:.0}%");
    page::replace_rows("power.md", "smallest", [row])
}
