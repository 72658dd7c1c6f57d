//! What opens a story: the lines to blame, why the outcome cannot be right, and any notes.

use crate::explain::Explanation;
use crate::oracle::Failure;
use crate::report::block::{Block, Section, Style};
use crate::report::counterexample::Counterexample;
use crate::report::story::Story;
use crate::report::words;
use crate::text::{counted, cut_short, grouped, one_line};
use crate::{Outcome, reference};

pub(super) fn section(found: &Counterexample) -> Section {
    let mut section = Section::default();
    let quoted = |number, code: &str| Block::flawed_line("", number, &words::output(code.trim()));
    if let Some(site) = &found.crash_site {
        let error = one_line(&cut_short(&site.error, 400));
        section.show("The error", Block::Text(Style::Mistake, "", error));
    }
    if let Some(line) = found.crash_line() {
        let place = format!("Line {} of {}:", line.number, words::name(&line.file, 80));
        section.show("The line", Block::text(place));
        section.show("", quoted(line.number, &line.text));
    }
    if let Some(watched) = &found.watched {
        for (index, line) in watched.lines.iter().enumerate() {
            let label = if index == 0 { "The line" } else { "And" };
            let text = format!("Line {}: {}", line.number, cut_short(&line.text, 600));
            section.show(label, Block::Text(Style::Watched, "", one_line(&text)));
            section.show("", quoted(line.number, watched.code(line)));
        }
    }
    section.add(Block::text(match found.has_own_oracle {
        true => "It was compared with your own oracle, so no route is shown.".to_owned(),
        false => argument(&found.failure),
    }));
    section
}

fn argument(failure: &Failure) -> String {
    let last = failure.board().last_square();
    let rolls = counted(failure.expected, "roll");
    let truth = match failure.expected {
        -1 => format!("No route reaches square {last}, and the answer for that is -1."),
        _ if reference::needs_a_snake(failure.board()) => {
            let route = reference::best_route(failure.board()).unwrap_or_default();
            let jumps = route.iter().filter_map(|step| step.jump());
            let snakes = Vec::from_iter(jumps.filter(|jump| !jump.is_ladder()));
            format!(
                "The best route reaches square {last} in {rolls}, and has to take a snake: it goes \
                 down {}.",
                words::listed(&snakes, " and ")
            )
        }
        _ => format!("The best route reaches square {last} in {rolls}."),
    };
    let claim = match failure.outcome {
        Outcome::Answer(-1) => "An answer of -1 means that there is no way up, but there is one.",
        Outcome::Answer(..-1) => "No answer can be below -1.",
        Outcome::Answer(_) if failure.expected < 0 => "It counts a route that does not exist.",
        Outcome::Answer(number) if number < failure.expected => "That is too few rolls.",
        Outcome::Answer(number) if number < last as i64 => "That is too many rolls.",
        Outcome::Answer(_) => "That is more rolls than any board of this size needs.",
        Outcome::NoAnswer => "It comes to the end of its function without returning anything.",
        Outcome::Runaway => "A judge would stop it before it could answer.",
        Outcome::TimeLimit => "It was still running when the time limit passed.",
        Outcome::MemoryLimit => "It needed more memory than the limit allows.",
        Outcome::OutputLimit => "It was stopped for printing far more than an answer.",
        Outcome::Crash(_) => "It stopped with an error.",
        Outcome::BadOutput(_) => "The judge expects one number for each board, and nothing else.",
    };
    format!("{claim} {truth}")
}

/// What the reader should know before the rest.
pub(super) fn notes(story: &Story) -> Option<Section> {
    let mut section = Section::default();
    if let Some(text) = how_often(story) {
        section.add(Block::text(text));
    }
    for note in one_jump_rule(story.explanation).iter().chain(story.notes) {
        section.show("Note", Block::Text(Style::Note, "Note:", one_line(note)));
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
    let part = words::share(share);
    Some(match share.failures {
        0 => format!("Plain random testing misses this: it shows on {part}."),
        _ => format!("{subject} shows on {part}: {failures} of {boards} plain random ones."),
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
