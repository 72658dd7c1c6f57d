//! The true rolls to each square, beside what someone's own program got to with each roll.

use std::collections::BTreeMap;

use crate::reference::{Distances, FAR};
use crate::report::block::{Block, Cell, Section, Table};
use crate::report::story::Story;
use crate::report::words;
use crate::text::grouped;

pub(super) fn section(story: &Story) -> Option<Section> {
    let (watched, board) = (
        story.counterexample.watched.as_ref()?,
        story.explanation.board(),
    );
    let has_a_line = !story.counterexample.lines().is_empty();
    let own = watched.search.as_ref();
    if own.is_none() && (has_a_line || story.counterexample.failure.outcome.number().is_none()) {
        return None;
    }
    let map = Distances::of(board);
    let mut truly: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for square in (2..=board.last_square()).filter(|&square| map.to_stand(square) < FAR) {
        truly.entry(map.to_stand(square)).or_default().push(square);
    }
    let rolls = own.map_or(0, |own| own.reached.len().saturating_sub(1));
    let row = |roll: usize| {
        let truth = truly
            .get(&roll)
            .map_or(String::new(), |squares| words::squares(squares));
        let its = own.map(|own| own.reached.get(roll).map_or(String::new(), reached));
        [roll.to_string(), truth]
            .into_iter()
            .chain(its)
            .map(Cell::new)
            .collect()
    };
    let its_column = own.map(|own| {
        if own.has_a_queue {
            "It queues"
        } else {
            "It gets to"
        }
    });
    let table = Block::Table(Table {
        id: "squares",
        columns: [Table::ROLL, "First within reach"]
            .into_iter()
            .chain(its_column)
            .collect(),
        rows: (1..=rolls.max(truly.len())).map(row).collect(),
    });

    let mut section = Section::new("The rolls to each square");
    if !has_a_line {
        let advice = "No line can be named. These are the fewest rolls to each square that a player \
                      can stand on. Print your own, and look at the first square that differs.";
        section.add_labelled("True rolls", Block::text(advice));
        section.add_labelled("", table);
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
    let squares = words::squares(&Vec::from_iter(times.keys().copied()));
    match times.values().sum::<usize>() {
        all if all > times.len() => format!("{squares} ({} times in all)", grouped(all as u64)),
        _ => squares,
    }
}
