//! What goes wrong on this board, each flaw behind that, and its repair.

use crate::explain::Explanation;
use crate::report::assemble::Report;
use crate::report::block::{Block, Section};
use crate::report::{mistakes, words};
use crate::text::one_line;

pub(super) fn section(report: &Report) -> Option<Section> {
    let (explanation, diagnosis) = (&report.explanation, &report.diagnosis);
    let mut section = Section::new("What goes wrong");

    let mut opening = one_line(&diagnosis.opening.replace('\n', " "));
    if explanation.model.is_some() && explanation.believed.is_some() {
        opening += " The moves below are that model's.";
    }
    if !opening.is_empty() {
        let label = if explanation.model.is_some() {
            "The model"
        } else {
            "The flaw"
        };
        section.add_labelled(label, Block::text(opening));
    }
    for (index, sentence) in on_this_board(explanation).into_iter().enumerate() {
        let label = if index == 0 { "Its mistake" } else { "" };
        section.add_labelled(label, Block::paragraph(Some("mistake"), None, sentence));
    }

    let repair = |text| Block::paragraph(Some("repair"), Some("The repair."), text);
    if let Some(advice) = diagnosis.advice {
        section.add_labelled("The repair", repair(advice));
    }
    for fault in &diagnosis.faults {
        let flaw = match diagnosis.faults.len() {
            1 => fault.flaw.to_owned(),
            _ => format!("{}: {}", fault.name, fault.flaw),
        };
        section.add_labelled("The flaw", Block::text(flaw));
        section.add_labelled("The repair", repair(fault.repair));
    }
    Some(section)
}

fn on_this_board(explanation: &Explanation) -> Vec<String> {
    let mut sentences = Vec::new();
    if let Some(believed) = &explanation.believed {
        sentences.extend(mistakes::bad_moves(explanation.board(), believed));
        sentences.extend(mistakes::ending(explanation, believed));
    }
    let lost = explanation.lost_jump().map(words::jump);
    sentences.extend(lost.map(|jump| format!("It answers as if the {jump} were not there.")));
    sentences
}
