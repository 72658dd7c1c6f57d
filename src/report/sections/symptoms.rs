//! The other ways in which a story's mistake shows.

use crate::report::block::{Block, Section, row};
use crate::report::counterexample::Counterexample;
use crate::report::story::Story;
use crate::report::words;
use crate::text::one_line;

pub(super) fn section(story: &Story) -> Option<Section> {
    let rows = story.symptoms.iter().map(|found| {
        // The story has told the cause.
        let way = one_line(found.way.split(" because ").next().unwrap_or_default());
        let (board, headline) = (found.failure.board().summary(), found.headline());
        row([
            words::with_share(way, found.share),
            format!("On {board}, it {headline}."),
        ])
    });
    let table = Block::Table("symptoms", vec!["It also", "For example"], rows.collect());
    // An attempt's curiosities can wait for the page. A program's author is told of every way.
    let is_curiosity = |found: &&Counterexample| {
        story.explanation.flaw.is_some() && found.share.is_some_and(|share| share.failures == 0)
    };
    let mut section = Section::new("Other symptoms of the same mistake");
    match story.symptoms.iter().all(is_curiosity) {
        true => section.add(table),
        false => section.show("Other symptoms", table),
    }
    (!story.symptoms.is_empty()).then_some(section)
}
