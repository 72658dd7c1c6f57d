//! The other ways in which a story's mistake shows.

use super::Title;
use crate::report::assemble::Counterexample;
use crate::report::block::{Block, Cell, Section, Table};
use crate::report::story::Story;
use crate::report::words;
use crate::text::one_line;

pub(super) fn section(story: &Story) -> Option<Section> {
    let row = |found: &&Counterexample| {
        // The story has told the cause.
        let mut way = one_line(found.way.split(" because ").next().unwrap_or_default());
        way.extend(
            found
                .share
                .map(|share| format!(" ({})", words::share(share))),
        );
        let (board, headline) = (found.failure.board().summary(), Title::new(found).headline);
        vec![
            Cell::new(way),
            Cell::new(format!("On {board}, it {headline}.")),
        ]
    };
    let table = Block::Table(Table {
        id: "symptoms",
        columns: vec!["It also", "For example"],
        rows: story.symptoms.iter().map(row).collect(),
    });
    // An attempt's curiosities can wait for the page. A program's author is told of every way.
    let is_curiosity = |found: &&Counterexample| {
        story.explanation.flaw.is_some() && found.share.is_some_and(|share| share.failures == 0)
    };
    let mut section = Section::new("Other symptoms of the same mistake");
    match story.symptoms.iter().all(is_curiosity) {
        true => section.add(table),
        false => section.add_labelled("Other symptoms", table),
    }
    (!story.symptoms.is_empty()).then_some(section)
}
