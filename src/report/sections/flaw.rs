//! What goes wrong on this board, each flaw behind that, and its repair.

use super::queue;
use crate::explain::Explanation;
use crate::report::block::{Block, Section, Style};
use crate::report::story::Story;
use crate::report::{mistakes, words};
use crate::text::one_line;

pub(in crate::report) fn section(story: &Story) -> Option<Section> {
    let (explanation, diagnosis) = (story.explanation, story.diagnosis);
    let mut section = Section::new("What goes wrong");

    let mut opening = one_line(&diagnosis.opening.replace('\n', " "));
    if explanation.model_of_the_route().is_some() && explanation.believed.is_some() {
        opening += " The moves below are that model's.";
    }
    if !opening.is_empty() {
        let label = explanation.model.map_or("The flaw", |_| "The model");
        section.show(label, Block::text(opening));
    }
    for (index, sentence) in on_this_board(explanation).into_iter().enumerate() {
        let label = if index == 0 { "Its mistake" } else { "" };
        section.show(label, Block::Text(Style::Mistake, "", sentence));
    }

    let repair = |text: &str| Block::Text(Style::Repair, "The repair.", text.to_owned());
    if let Some(advice) = diagnosis.advice {
        section.show("The repair", repair(advice));
    }
    for fault in &story.faults {
        let flaw = match story.faults.len() {
            1 => fault.flaw.to_owned(),
            _ => format!("{}: {}", fault.name, fault.flaw),
        };
        section.show("The flaw", Block::text(flaw));
        // Only an attempt has a marked line, and one flaw is blamed at a time.
        if let Some(marked) = &explanation.flaw {
            let place = format!("The flaw is on line {} of {}:", marked.number, marked.file);
            section.show("The line", Block::text(place));
            section.show("", Block::flawed_line("rust", marked.number, marked.text));
        }
        section.show("The repair", repair(fault.repair));
    }
    for other in diagnosis.other_repairs() {
        section.show("", Block::Text(Style::Repair, "", other));
    }
    (!section.blocks.is_empty()).then_some(section)
}

fn on_this_board(explanation: &Explanation) -> Vec<String> {
    let mut sentences = Vec::new();
    if let Some(believed) = &explanation.believed {
        sentences.extend(mistakes::bad_moves(explanation.board(), believed));
        sentences.extend(mistakes::ending(explanation, believed));
    }
    sentences.extend(explanation.runaway.as_ref().and_then(queue::loop_in_words));
    let lost = explanation.lost_jump.map(words::jump);
    sentences.extend(lost.map(|jump| format!("It answers as if the {jump} were not there.")));
    sentences
}
