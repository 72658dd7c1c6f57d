//! The proof that fewer rolls will not do, or that there is no way up.

use crate::report::block::{Block, ROLL, Section, row};
use crate::report::story::Story;
use crate::report::words;

pub(super) fn section(story: &Story) -> Option<Section> {
    let failure = &story.explanation.failure;
    let (expected, last) = (failure.expected, failure.board().last_square());
    let layers = &story.explanation.reachable.as_ref()?[1..];
    let mut section = match expected {
        -1 => Section::new("Why there is no way up"),
        _ => Section::new(format!("Why {} is impossible", failure.outcome)),
    };

    if layers.is_empty() {
        let conclusion = match expected {
            -1 => "Every roll from square 1 leads straight back to it.".to_owned(),
            _ => format!("The game starts on square 1, so square {last} takes a roll."),
        };
        section.show("Within reach", Block::text(conclusion));
        return Some(section);
    }

    section.add(Block::text(
        "Start on square 1, try all six rolls, and take any jump you land on. That gives the \
         first row. Do the same from every square of a row to get the next.",
    ));
    let rows = (1..).zip(layers);
    let rows = rows.map(|(roll, new): (usize, _)| row([roll.to_string(), words::squares(new)]));
    let table = Block::Table("reach", vec![ROLL, "Newly within reach"], rows.collect());
    section.show("Within reach", table);
    let conclusion = match expected {
        -1 => format!("Further rolls reach nothing new, and square {last} is not among these."),
        _ => format!("Square {last} is not among these, so it takes at least {expected} rolls."),
    };
    section.show("", Block::text(conclusion));
    Some(section)
}
