//! The title, and why the outcome cannot be right.

use super::lines;
use crate::oracle::Failure;
use crate::report::assemble::Counterexample;
use crate::report::block::{Block, Section};
use crate::report::words;
use crate::text::{counted, cut_short, one_line};
use crate::{Outcome, reference};

pub(in crate::report) struct Title {
    pub(in crate::report) solver: String,
    /// What follows the solver's name.
    pub(in crate::report) headline: String,
    /// The judge and the board.
    pub(in crate::report) setting: String,
}

impl Title {
    pub(in crate::report) fn new(found: &Counterexample) -> Title {
        let board = found.failure.board();
        Title {
            solver: words::name(&found.solver, 80),
            headline: headline(found),
            setting: match found.has_own_oracle {
                true => format!("Your oracle's rules: {}", words::board(board)),
                false => words::setting(board),
            },
        }
    }
}

pub(super) fn section(found: &Counterexample) -> Option<Section> {
    let mut section = Section::untitled();
    if let Some(site) = &found.crash_site {
        let error = one_line(&cut_short(&site.error, 400));
        section.add_labelled("The error", Block::paragraph(Some("mistake"), None, error));
    }
    if let Some(line) = found.crash_line() {
        let place = format!("Line {} of {}:", line.number, words::name(&line.file, 80));
        section.add_labelled("The line", Block::text(place));
        section.add_labelled("", lines::quoted(line.number, &line.text));
    }
    if let Some(watched) = &found.watched {
        lines::add(&mut section, watched);
    }
    section.add(Block::text(match found.has_own_oracle {
        true => "It was compared with your own oracle, so no route is shown.".to_owned(),
        false => argument(&found.failure),
    }));
    Some(section)
}

fn headline(found: &Counterexample) -> String {
    let expected = found.failure.expected;
    match found.failure.outcome {
        Outcome::Answer(number) if found.has_own_oracle => {
            return format!("says {number}, but your oracle says {expected}");
        }
        Outcome::Answer(number) => return format!("says {number}, but the answer is {expected}"),
        Outcome::NoAnswer => "returns no answer",
        Outcome::Runaway => match found.is_endless {
            Some(true) => "runs away: its search never ends",
            Some(false) => "runs away: its queue outgrows 512 MB",
            None => "runs away",
        },
        Outcome::TimeLimit => "runs out of time",
        Outcome::MemoryLimit => "runs out of memory",
        Outcome::OutputLimit => "prints too much",
        Outcome::Crash(_) => "crashes",
        Outcome::BadOutput(_) => match found.failure.outcome.last_number() {
            Some(number) if number != expected => {
                return format!(
                    "does not print what the judge expects, and ends on {number}, not {expected}"
                );
            }
            _ => "does not print what the judge expects",
        },
    }
    .to_owned()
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
