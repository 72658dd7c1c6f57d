//! What the reader should know before the rest.

use crate::explain::Explanation;
use crate::report::block::{Block, Section};
use crate::report::story::Story;
use crate::report::words;
use crate::text::{grouped, one_line};

pub(super) fn section(story: &Story) -> Option<Section> {
    let mut section = Section::untitled();
    section
        .blocks
        .extend(how_often(story).map(|text| (None, Block::text(text))));
    let notes = story.notes.iter().map(|note| one_line(note));
    for note in one_jump_rule(story.explanation).into_iter().chain(notes) {
        section.add_labelled("Note", Block::paragraph(Some("note"), Some("Note:"), note));
    }
    Some(section)
}

fn how_often(story: &Story) -> Option<String> {
    let share = story.share()?;
    let (failures, boards) = (grouped(share.failures), grouped(share.boards));
    // The share of a story is that of all its symptoms.
    let mut symptoms = story.symptoms.iter().filter_map(|symptom| symptom.share);
    let subject = match symptoms.any(|share| share.failures > 0) {
        true => "With its other symptoms, this",
        false => "This",
    };
    Some(match share.failures {
        0 => format!(
            "Plain random testing misses this: it shows on {}.",
            words::share(share)
        ),
        _ => format!(
            "{subject} shows on {}: {failures} of {boards} plain random ones.",
            words::share(share)
        ),
    })
}

/// A route that rests on a jump's start looks like a mistake to anyone who has not met this rule.
fn one_jump_rule(explanation: &Explanation) -> Option<String> {
    let board = explanation.board();
    let best = explanation.best_route.iter().flatten();
    let moves = best.chain(explanation.believed_route());
    let first = moves.filter_map(|step| step.jump()).find(|jump| {
        let next = board.jump_from(jump.end);
        board.jumps().contains(jump) && next.is_some_and(|next| next.end != jump.end)
    })?;
    Some(format!(
        "One roll takes one jump at most. The {} leaves you on {}, though another jump starts there.",
        words::jump(first),
        first.end
    ))
}
