//! An explanation in sentences and tables, which every view shares.
//!
//! Other people's text enters here, and loses its control characters here. Escaping it for a
//! format is each view's job.

use super::tables::{Jumps, Queue, Reach, Roll, jumps, queue, reach, rolls};
use super::{Report, words};
use crate::Outcome;
use crate::explain::{Believed, Ending, Explanation, cost};
use crate::reference::Step;
use crate::text::{counted, cut_short, one_line, printable};

pub(super) struct Story {
    pub(super) solver: String,
    /// What follows the solver's name in the title.
    pub(super) headline: String,
    /// The judge and the board.
    pub(super) setting: String,
    pub(super) input: String,
    pub(super) expected: String,
    pub(super) actual: String,
    /// Why the outcome cannot be right.
    pub(super) argument: String,
    pub(super) notes: Vec<String>,
    /// What a solver that crashed or printed nonsense had to say, under a heading.
    pub(super) output: Option<(&'static str, String)>,
    /// The best route in words, if there is a way up.
    pub(super) best_route: Option<String>,
    /// The solver's route in words, if it is known and has any move.
    pub(super) believed_route: Option<String>,
    /// What is wrong with that route.
    pub(super) mistakes: Vec<String>,
    pub(super) rolls: Vec<Roll>,
    pub(super) reach: Option<Reach>,
    pub(super) queue: Option<Queue>,
    pub(super) jumps: Option<Jumps>,
    pub(super) flaw: String,
    pub(super) repair: Option<&'static str>,
    pub(super) command: String,
}

impl Story {
    pub(super) fn new(page: &Report) -> Story {
        let explanation = &page.explanation;
        let (failure, board) = (&explanation.failure, explanation.board());
        let believed = explanation.believed.as_ref();
        let in_words = |route: &Vec<Step>| words::route(board, route);
        let ours = [which_case(explanation), one_jump_rule(explanation)];
        let notes = page.notes.iter().map(|note| one_line(note));
        Story {
            solver: cut_short(&one_line(&page.solver), 80),
            headline: headline(explanation),
            setting: format!(
                "{} rules: {}",
                board.rules().judge().title,
                words::board(board)
            ),
            input: explanation.input.clone(),
            expected: failure.expected.to_string(),
            actual: words::answer(&failure.outcome),
            argument: argument(explanation),
            notes: ours.into_iter().flatten().chain(notes).collect(),
            output: output(&failure.outcome),
            best_route: explanation.best_route.as_ref().map(in_words),
            believed_route: (believed.map(|believed| &believed.route))
                .filter(|route| !route.is_empty())
                .map(in_words),
            mistakes: believed.map_or(Vec::new(), |believed| mistakes(explanation, believed)),
            rolls: rolls(explanation),
            reach: (explanation.reachable.as_ref()).map(|layers| reach(explanation, layers)),
            queue: (explanation.runaway.as_ref()).map(|runaway| queue(board, runaway)),
            jumps: jumps(explanation),
            flaw: one_line(&page.diagnosis.text.replace('\n', " ")),
            repair: explanation.repair,
            command: one_line(&page.command),
        }
    }

    /// The rolls that the proof of reach covers.
    pub(super) fn reach_rolls(&self) -> usize {
        self.reach.as_ref().map_or(0, |reach| reach.rows.len())
    }
}

fn headline(explanation: &Explanation) -> String {
    let expected = explanation.failure.expected;
    let is_endless = explanation.runaway.as_ref().map(|runaway| runaway.endless);
    match explanation.failure.outcome {
        Outcome::Answer(number) => return format!("says {number}, but the answer is {expected}"),
        Outcome::NoAnswer => "returns no answer",
        Outcome::Runaway => match is_endless {
            Some(true) => "runs away: its search never ends",
            Some(false) => "runs away: its queue outgrows 512 MB",
            None => "runs away",
        },
        Outcome::TimeLimit => "runs out of time",
        Outcome::MemoryLimit => "runs out of memory",
        Outcome::OutputLimit => "prints too much",
        Outcome::Crash(_) => "crashes",
        Outcome::BadOutput(_) => "does not print what the judge expects",
    }
    .to_owned()
}

fn argument(explanation: &Explanation) -> String {
    let (failure, last) = (&explanation.failure, explanation.board().last_square());
    let rolls = counted(failure.expected, "roll");
    let truth = match failure.expected {
        -1 => format!("No route reaches square {last}, and the answer for that is -1."),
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

fn which_case(explanation: &Explanation) -> Option<String> {
    let (case, cases) = (
        explanation.failure.index + 1,
        explanation.failure.cases.len(),
    );
    let which = match explanation.failure.outcome {
        Outcome::Answer(_) => "the first that it gets wrong",
        _ => "the last one, though the run fails as a whole",
    };
    (cases > 1).then(|| {
        format!("The input holds {cases} boards. This report is about board {case}, {which}.")
    })
}

/// A route that rests on a jump's start looks like a mistake to anyone who has not met this rule.
fn one_jump_rule(explanation: &Explanation) -> Option<String> {
    let board = explanation.board();
    let believed = explanation.believed.iter().flat_map(|it| &it.route);
    let moves = explanation.best_route.iter().flatten().chain(believed);
    let mut taken = moves.filter_map(|step| step.jump());
    let first = taken.find(|jump| {
        board.jumps().contains(jump)
            && board
                .jump_from(jump.end)
                .is_some_and(|it| it.end != jump.end)
    })?;
    Some(format!(
        "One roll takes one jump at most. The {} {first} leaves you on {}, though another jump \
         starts there.",
        first.kind(),
        first.end
    ))
}

fn output(outcome: &Outcome) -> Option<(&'static str, String)> {
    let (heading, text) = match outcome {
        Outcome::Crash(text) => ("How it crashed", text),
        Outcome::BadOutput(text) => ("What it printed", text),
        _ => return None,
    };
    // Tracebacks indent with tabs, and Windows ends lines with two characters.
    let text = cut_short(text.trim_end(), 4000);
    let text = printable(&text.replace("\r\n", "\n").replace('\t', "    "));
    Some(match text.is_empty() {
        true => (heading, "(nothing)".to_owned()),
        false => (heading, text),
    })
}

fn mistakes(explanation: &Explanation, believed: &Believed) -> Vec<String> {
    let board = explanation.board();
    let (end, last) = (believed.end(), board.last_square());
    let marked = believed.mistakes.iter();
    let mut sentences: Vec<String> = marked
        .map(|&mistake| words::mistake(board, &believed.route, mistake))
        .collect();

    let onward = believed.rolls_left.map_or(String::new(), |rolls| {
        format!(
            " From there, square {last} is {} away.",
            counted(rolls, "roll")
        )
    });
    let rolls = cost(&believed.route);
    let outcome = &explanation.failure.outcome;
    sentences.extend(match believed.ending {
        Ending::Arrived if outcome.number() == Some(rolls as i64) => None,
        Ending::Arrived => Some(format!(
            "Its own route takes {}, but that is not the answer that it gives.",
            counted(rolls, "roll")
        )),
        Ending::GaveUp if explanation.failure.expected < 0 => Some(format!(
            "It gets as far as square {end} and finds no way on, but it does not answer -1."
        )),
        _ if believed.route.is_empty() => Some("It finds no route out of square 1.".to_owned()),
        Ending::StoppedShort => Some(format!(
            "It gives its answer without getting past square {end}.{onward}"
        )),
        Ending::GaveUp => Some(format!(
            "It gets as far as square {end}, and gives up.{onward}"
        )),
    });
    sentences
}
