//! The true rolls to each square, beside what someone's own program got to with each roll.

use std::collections::BTreeMap;

use crate::reference::{Distances, FAR};
use crate::report::block::{Block, ROLL, Section, row};
use crate::report::story::Story;
use crate::report::words;
use crate::text::grouped;

pub(super) fn section(story: &Story) -> Option<Section> {
    let (found, board) = (story.found, story.explanation.board());
    let own = found.watched.as_ref()?.search.as_ref();
    let has_a_line = !found.lines().is_empty();
    if own.is_none() && (has_a_line || found.failure.outcome.number().is_none()) {
        return None;
    }
    let map = Distances::of(board);
    let squares = Vec::from_iter(2..=board.last_square());
    let truly = squares.iter().map(|&square| map.to_stand(square));
    let its_last = own.map(|own| own.reached.len().saturating_sub(1));
    let last_roll = truly.filter(|&rolls| rolls < FAR).chain(its_last).max();
    let rows = (1..=last_roll.unwrap_or(0)).map(|roll| {
        let truth = words::squares(squares.iter().filter(|&&at| map.to_stand(at) == roll));
        let its = own.map(|own| own.reached.get(roll).map_or(String::new(), reached));
        row([roll.to_string(), truth].into_iter().chain(its))
    });
    let mut columns = vec![ROLL, "First within reach"];
    columns.extend(own.map(|own| match own.has_a_queue {
        true => "It queues",
        false => "It gets to",
    }));
    let table = Block::Table("squares", columns, rows.collect());

    let mut section = Section::new("The rolls to each square");
    if !has_a_line {
        let advice = "No line can be named. These are the fewest rolls to each square that a player \
                      can stand on. Print your own, and look at the first square that differs.";
        section.show("True rolls", Block::text(advice));
        section.show("", table);
    } else {
        section.add(table);
    }
    if own.is_some_and(|own| own.is_cut) {
        section.add(Block::text("Its column ends where we stopped watching."));
    }
    Some(section)
}

/// The squares, and how many times that is in all if any came more than once.
fn reached(times: &BTreeMap<usize, usize>) -> String {
    let squares = words::squares(times.keys());
    match times.values().sum::<usize>() {
        all if all > times.len() => format!("{squares} ({} times in all)", grouped(all as u64)),
        _ => squares,
    }
}
