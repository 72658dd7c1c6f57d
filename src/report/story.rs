//! An explanation in sentences and tables, which every view shares.
//!
//! Other people's text enters here, and loses its control characters here. Escaping it for a
//! format is each view's job.

use super::{Page, words};
use crate::board::Board;
use crate::explain::{Believed, Ending, Explanation, Move, Removal, Runaway, Slip, cost};
use crate::text::{counted, cut_short, grouped, one_line, printable};
use crate::{Outcome, Verdict};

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

/// Both routes' moves on one roll. A route that has ended has an empty one.
#[derive(Clone, Default)]
pub(super) struct Roll {
    pub(super) best: String,
    pub(super) believed: String,
    /// A word or two on what is wrong with the believed move.
    pub(super) mark: Option<&'static str>,
}

/// The proof that fewer rolls will not do.
pub(super) struct Reach {
    pub(super) title: String,
    /// The squares that each roll adds, from the first roll on.
    pub(super) rows: Vec<String>,
    pub(super) conclusion: String,
}

impl Reach {
    pub(super) const METHOD: &str = "Start on square 1, try all six rolls, and take any jump you \
        land on. That gives the first row. Do the same from every square of a row to get the next.";
}

pub(super) struct Queue {
    pub(super) growth: String,
    /// What the loop does, if there is one.
    pub(super) cause: Option<String>,
    /// Each square of the loop, and the moves from it that stay in the loop.
    pub(super) rows: Vec<(usize, Vec<String>)>,
}

/// Which jumps matter.
pub(super) struct Jumps {
    pub(super) summary: String,
    pub(super) rows: Vec<JumpRow>,
}

pub(super) struct JumpRow {
    pub(super) jump: String,
    pub(super) expected: i64,
    pub(super) actual: String,
    pub(super) effect: &'static str,
}

impl Story {
    pub(super) fn new(page: &Page) -> Story {
        let explanation = &page.explanation;
        let (failure, board) = (&explanation.failure, explanation.board());
        let believed = explanation.believed.as_ref();
        let in_words = |route: &Vec<Move>| words::route(board, route);
        let ours = [which_case(explanation), one_jump_rule(explanation)];
        let notes = page.notes.iter().map(|note| one_line(note));
        Story {
            solver: cut_short(&one_line(&page.solver), 80),
            headline: headline(explanation),
            setting: format!("{} rules: {}", board.rules().judge(), words::board(board)),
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
            flaw: one_line(&explanation.flaw.replace('\n', " ")),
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
    let (case, cases) = (explanation.case, explanation.failure.cases.len());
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

fn rolls(explanation: &Explanation) -> Vec<Roll> {
    let board = explanation.board();
    let best = explanation.best_route.iter().flatten();
    let mut rolls: Vec<Roll> = best
        .map(|&step| Roll {
            best: words::sum(board, step),
            ..Roll::default()
        })
        .collect();
    let Some(believed) = &explanation.believed else {
        return rolls;
    };
    for (index, &step) in believed.route.iter().enumerate() {
        // A move without a roll shares the row of the roll before it.
        let number = cost(&believed.route[..=index]).max(1);
        rolls.resize(rolls.len().max(number), Roll::default());
        let roll = &mut rolls[number - 1];
        if !roll.believed.is_empty() {
            roll.believed.push_str(", ");
        }
        roll.believed.push_str(&words::sum(board, step));
        roll.mark = mark(believed, index).or(roll.mark);
    }
    rolls
}

/// A word or two for the move at `index`, if it deserves any.
pub(super) fn mark(believed: &Believed, index: usize) -> Option<&'static str> {
    let mut mistakes = believed.mistakes.iter();
    match mistakes.find(|mistake| mistake.index == index) {
        Some(mistake) if matches!(mistake.slip, Slip::Wasteful { .. }) => Some("wasted"),
        Some(_) => Some("illegal"),
        None if index + 1 < believed.route.len() => None,
        None => match believed.ending {
            Ending::Arrived => None,
            Ending::StoppedShort => Some("stops"),
            Ending::GaveUp => Some("gives up"),
        },
    }
}

fn reach(explanation: &Explanation, layers: &[Vec<usize>]) -> Reach {
    let last = explanation.board().last_square();
    let rows: Vec<String> = layers[1..].iter().map(|new| words::squares(new)).collect();
    let (title, conclusion) = match (explanation.failure.expected, rows.len()) {
        (-1, 0) => (
            "Why there is no way up".to_owned(),
            "Every roll from square 1 leads straight back to it.".to_owned(),
        ),
        (-1, _) => (
            "Why there is no way up".to_owned(),
            format!("Further rolls reach nothing new, and square {last} is not among these."),
        ),
        (expected, rolls) => (
            format!("Why {} is impossible", explanation.failure.outcome),
            match rolls {
                0 => format!("The game starts on square 1, so square {last} takes a roll."),
                _ => format!(
                    "Square {last} is not among these, so it takes at least {expected} rolls."
                ),
            },
        ),
    };
    Reach {
        title,
        rows,
        conclusion,
    }
}

fn queue(board: &Board, runaway: &Runaway) -> Queue {
    let (limit, peak) = (grouped(runaway.limit), words::entries(runaway.peak));
    let mut growth = match runaway.peak > runaway.limit {
        true => format!(
            "The queue grows to {peak} entries. At 8 bytes each, the judge's 512 MB holds {limit}."
        ),
        false => "The queue stays within the judge's memory.".to_owned(),
    };
    if runaway.endless {
        growth.push_str(" It never empties, so the search never ends.");
    }

    let by_square = runaway.feeding_loop.chunk_by(|a, b| a.from == b.from);
    let sums = |moves: &[Move]| moves.iter().map(|&step| words::sum(board, step)).collect();
    let rows: Vec<_> = by_square
        .map(|moves| (moves[0].from, sums(moves)))
        .collect();
    let squares: Vec<usize> = rows.iter().map(|row| row.0).collect();
    let cause = (!rows.is_empty()).then(|| {
        let place = match squares[..] {
            [only] => {
                format!("From square {only}, a roll can land on a jump that leads back to it.")
            }
            _ => format!(
                "Squares {} form a loop: from each, a roll can land on a jump that ends on one of \
                 them.",
                words::squares(&squares)
            ),
        };
        let effect = match runaway.feeding_loop.len() > rows.len() {
            true => "Each such move queues its end again, so the copies multiply with every roll.",
            false => "Each such move queues its end again, so the copies never die out.",
        };
        format!("{place} {effect}")
    });
    Queue {
        growth,
        cause,
        rows,
    }
}

fn jumps(explanation: &Explanation) -> Option<Jumps> {
    let removals = &explanation.without_jump;
    let name = |removal: &Removal| format!("{} {}", removal.jump.kind(), removal.jump);
    let with = |verdict| removals.iter().filter(move |it| it.verdict() == verdict);
    let needed: Vec<String> = with(Some(Verdict::Passed)).map(name).collect();
    let not_run = with(None).count();
    let tried = removals.len() - not_run;

    let mut sentences = Vec::new();
    sentences.extend(match needed.len() {
        0 if tried == 0 => None,
        0 if not_run == 0 => Some("Take away any one jump, and it still fails.".to_owned()),
        0 => Some("It still fails without each jump that was tried.".to_owned()),
        count if count > 1 && count == removals.len() => {
            Some("Every jump matters: take away any one, and it is right.".to_owned())
        }
        1..=4 => Some(format!(
            "Take away {}, and it is right.",
            words::listed(&needed, " or ")
        )),
        count => Some(format!(
            "Take away any one of {count} jumps, and it is right."
        )),
    });
    // Rows that only repeat the board's own answers would bury the few that say something.
    let failure = &explanation.failure;
    let is_news = |it: &Removal| {
        it.expected != failure.expected
            || it
                .outcome
                .as_ref()
                .is_some_and(|new| words::answer(new) != words::answer(&failure.outcome))
    };
    let is_short = removals.len() <= 6;
    let (mut shown, hidden): (Vec<_>, Vec<_>) =
        removals.iter().partition(|it| is_short || is_news(it));
    shown.sort_by_key(|it| (it.verdict() != Some(Verdict::Passed), it.outcome.is_none()));
    let idle = hidden.iter().filter(|it| it.outcome.is_some()).count();
    if idle > 0 {
        let jumps = counted(idle, "jump");
        sentences.push(format!(
            "For {jumps} of {}, neither answer changes.",
            removals.len()
        ));
    }
    if not_run > 0 {
        sentences.push(format!(
            "It was not run for {}: a program gets only boards that its judge allows, and only \
             so many.",
            counted(not_run, "jump")
        ));
    }
    let row = |removal: &Removal| JumpRow {
        jump: name(removal),
        expected: removal.expected,
        actual: (removal.outcome.as_ref()).map_or("not run".to_owned(), words::answer),
        effect: match removal.verdict() {
            None => "",
            Some(Verdict::Passed) => "✓ now right",
            Some(_) => "✕ still fails",
        },
    };
    (!removals.is_empty()).then(|| Jumps {
        summary: sentences.join(" "),
        rows: shown.into_iter().map(row).collect(),
    })
}
