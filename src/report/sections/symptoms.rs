//! The other ways in which a story's mistake shows.

use crate::report::assemble::Counterexample;
use crate::report::block::{Block, Cell, Section, Table};
use crate::report::story::Story;
use crate::report::words;
use crate::text::one_line;

pub(super) fn section(story: &Story) -> Option<Section> {
    let is_measured = story.symptoms.first()?.share.is_some();
    let row = |found: &&Counterexample| {
        let failure = &found.failure;
        // The story has told the cause.
        let way = found.way.split(" because ").next().unwrap_or_default();
        let said = (failure.outcome.last_number()).map(|number| number.to_string());
        let example = format!(
            "{} (its answer: {}, right answer: {})",
            failure.board().summary(),
            said.unwrap_or_else(|| words::answer(&failure.outcome)),
            failure.expected
        );
        let share = found.share.map(words::percentage).map(Cell::new);
        let cells = [Cell::new(one_line(way)), Cell::new(example)];
        cells.into_iter().chain(share).collect()
    };
    let mut columns = vec!["It also", "For example"];
    columns.extend(is_measured.then_some("Uniform boards"));
    let table = Table {
        id: "symptoms",
        columns,
        rows: story.symptoms.iter().map(row).collect(),
    };
    let mut section = Section::new("Other symptoms of the same mistake");
    section.add_labelled("Other symptoms", Block::Table(table));
    Some(section)
}
