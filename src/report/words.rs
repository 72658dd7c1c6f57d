//! Moves, routes, squares and outcomes as a person would say them.

use crate::board::{Board, DIE};
use crate::explain::{Mistake, MistakeKind, Waste, cost};
use crate::reference::Step;
use crate::text::{counted, grouped};
use crate::{Jump, Outcome};

/// A move as a sum to check, such as "1 + 1 = 2, ladder to 89".
pub(super) fn sum(board: &Board, step: Step) -> String {
    let Step { from, to, .. } = step;
    let rolled = match step.landed {
        _ if step.is_free() => return format!("{} to {to} with no roll", kind(board, from, to)),
        landed if landed < from => format!("{from} − {} = {landed}", from - landed),
        landed => format!("{from} + {} = {landed}", landed - from),
    };
    match step.jump() {
        Some(jump) => format!("{rolled}, {} to {to}", kind(board, jump.start, to)),
        None => rolled,
    }
}

/// "ladder" or "snake", unless the solver made it up.
fn kind(board: &Board, start: usize, end: usize) -> &'static str {
    let real = board.jump_from(start).filter(|jump| jump.end == end);
    real.map_or("jump", Jump::kind)
}

/// A route in one sentence. Equal rolls in a row are told as one, and the middle of a long route
/// is left to the table.
pub(super) fn route(board: &Board, route: &[Step]) -> String {
    const KEPT_AT_EACH_END: usize = 5;
    let runs =
        route.chunk_by(|&a, &b| a.jump().is_none() && a.face().is_some() && a.face() == b.face());
    let runs: Vec<&[Step]> = runs.collect();
    let mut clauses: Vec<String> = runs.iter().map(|run| clause(board, run)).collect();
    if runs.len() > 3 * KEPT_AT_EACH_END {
        let cut = KEPT_AT_EACH_END..runs.len() - KEPT_AT_EACH_END;
        let skipped = runs[cut.clone()].concat();
        let (rolls, square) = (counted(cost(&skipped), "more roll"), runs[cut.end][0].from);
        clauses.splice(cut, [format!("go on for {rolls} to {square}")]);
    }
    format!("From square 1, {}.", clauses.join("; "))
}

fn clause(board: &Board, run: &[Step]) -> String {
    let step = run[run.len() - 1];
    let rolled =
        (!step.is_free())
            .then_some(step.landed)
            .map(|landed| match (step.face(), run.len()) {
                (None, _) => format!("move to {landed}"),
                (Some(face), 1) => format!("roll a {face} to reach {landed}"),
                (Some(face), 2) => format!("roll a {face} twice to reach {landed}"),
                (Some(face), times) => format!("roll a {face}, {times} times, to reach {landed}"),
            });
    let jumped = step
        .jump()
        .map(|Jump { start, end }| match kind(board, start, end) {
            "ladder" => format!("climb the ladder to {end}"),
            "snake" => format!("slide down the snake to {end}"),
            _ => format!("jump to {end}"),
        });
    let parts: Vec<String> = rolled.into_iter().chain(jumped).collect();
    parts.join(" and ")
}

/// Which move is bad, and why.
pub(super) fn mistake(board: &Board, route: &[Step], mistake: Mistake) -> String {
    let step = route[mistake.index];
    let Step { from, to, .. } = step;
    let landed = step.landed;
    let last = board.last_square();
    let roll = cost(&route[..=mistake.index]);
    let real = board.jump_from(landed).filter(|jump| jump.end != landed);
    let why = match (mistake.kind, real) {
        (
            MistakeKind::Wasteful(Waste {
                left_before,
                left_after,
                better,
            }),
            _,
        ) => {
            let after = match left_after {
                None => "is impossible".to_owned(),
                Some(rolls) if rolls == left_before => format!("still takes {rolls}"),
                Some(rolls) => format!("takes {rolls}"),
            };
            return format!(
                "Roll {roll} is wasted, going from {from} to {to}. Finishing takes {} from square \
                 {from}, and {after} from square {to}. It is better to {}.",
                counted(left_before, "roll"),
                clause(board, &[better]),
            );
        }
        (MistakeKind::NoRoll, Some(jump)) if jump.end == to && roll > 0 => format!(
            "It has just jumped to {from}, and takes the {} from there to {to} as well. One roll \
             takes one jump at most.",
            jump.kind()
        ),
        (MistakeKind::WrongStart, _) => {
            format!("It starts on square {from}, but the game starts on square 1.")
        }
        (MistakeKind::NoRoll, _) => format!("It goes from {from} to {to} without counting a roll."),
        (MistakeKind::ImpossibleRoll, _) => {
            format!("It goes from {from} to {landed}, but a roll moves 1 to {DIE} squares forward.")
        }
        (MistakeKind::PastLastSquare, _) => {
            format!("It rolls from {from} to {landed}, but no roll may pass square {last}.")
        }
        (MistakeKind::SkippedJump, Some(jump)) => format!(
            "It lands on {landed} and stays there. A {} starts on {landed}, so it has to go to {}.",
            jump.kind(),
            jump.end
        ),
        (_, Some(jump)) => format!(
            "It lands on {landed} and goes to {to}, but the {} from {landed} ends on {}.",
            jump.kind(),
            jump.end
        ),
        (_, None) => format!("It lands on {landed} and goes to {to}, but no jump leads there."),
    };
    match roll {
        0 => format!("Its first move breaks the rules. {why}"),
        _ => format!("Roll {roll} breaks the rules. {why}"),
    }
}

/// Sorted squares with runs joined, such as "3–7, 88".
pub(super) fn squares(squares: &[usize]) -> String {
    let runs = squares.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, _, .., last] => format!("{first}–{last}"),
        _ => listed(run, ", "),
    });
    listed(&runs.collect::<Vec<_>>(), ", ")
}

/// Items with commas between them, and `last_joint` before the last.
pub(super) fn listed(items: &[impl ToString], last_joint: &str) -> String {
    let items: Vec<String> = items.iter().map(ToString::to_string).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => format!("{}{last_joint}{last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// An outcome where a number would stand.
pub(super) fn answer(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Answer(number) => return number.to_string(),
        Outcome::NoAnswer => "no answer",
        Outcome::Runaway => "runs away",
        Outcome::TimeLimit => "out of time",
        Outcome::MemoryLimit => "out of memory",
        Outcome::OutputLimit => "too much output",
        Outcome::Crash(_) => "crash",
        Outcome::BadOutput(_) => "bad output",
    }
    .to_owned()
}

/// A queue's length. The count stops at the largest number that it can hold.
pub(super) fn entries(count: u64) -> String {
    match count {
        u64::MAX => "more than 18 billion billion".to_owned(),
        _ => grouped(count),
    }
}

/// A board in a few words. Beyond a handful, the jumps are only counted.
pub(super) fn board(board: &Board) -> String {
    if board.jumps().len() <= 6 {
        return board.summary();
    }
    format!(
        "{0} × {0}, {1}, {2}",
        board.side(),
        counted(board.ladders().len(), "ladder"),
        counted(board.snakes().len(), "snake")
    )
}
