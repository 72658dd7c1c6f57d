//! The tables of a report, each with the sentences that go round it.

use super::words;
use crate::explain::{Believed, Ending, Explanation, Removal, Runaway, cost};
use crate::reference::Step;
use crate::text::{counted, grouped};
use crate::{Board, Verdict};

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

pub(super) fn rolls(explanation: &Explanation) -> Vec<Roll> {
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
        Some(mistake) if !mistake.is_illegal() => Some("wasted"),
        Some(_) => Some("illegal"),
        None if index + 1 < believed.route.len() => None,
        None => match believed.ending {
            Ending::Arrived => None,
            Ending::StoppedShort => Some("stops"),
            Ending::GaveUp => Some("gives up"),
        },
    }
}

pub(super) fn reach(explanation: &Explanation, layers: &[Vec<usize>]) -> Reach {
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

pub(super) fn queue(board: &Board, runaway: &Runaway) -> Queue {
    let (limit, peak) = (grouped(runaway.limit), words::entries(runaway.peak));
    let too_long = (runaway.peak > runaway.limit).then(|| {
        format!(
            "The queue grows to {peak} entries. At 8 bytes each, the judge's 512 MB holds {limit}."
        )
    });
    let endless = "The queue never empties, so the search never ends.".to_owned();
    let growth = too_long
        .into_iter()
        .chain(runaway.endless.then_some(endless));
    let growth = Vec::from_iter(growth).join(" ");

    let by_square = runaway.feeding_loop.chunk_by(|a, b| a.from == b.from);
    let sums = |moves: &[Step]| moves.iter().map(|&step| words::sum(board, step)).collect();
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

pub(super) fn jumps(explanation: &Explanation) -> Option<Jumps> {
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
