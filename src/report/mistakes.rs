//! What is wrong with a solver's route, in sentences.

use std::mem::discriminant;

use super::words;
use crate::Board;
use crate::board::DIE;
use crate::explain::{Believed, Ending, Explanation, Mistake, MistakeKind, Waste, cost};
use crate::reference::Step;
use crate::text::counted;

/// A few sentences on the first mistake of each kind.
pub(super) fn bad_moves(board: &Board, believed: &Believed) -> Vec<String> {
    let route = &believed.route;
    let (mut told, mut sentences) = (Vec::new(), Vec::new());
    for &Mistake { index, kind } in &believed.mistakes {
        // A jump that is paid for is told with the roll that lands on it.
        let is_paid_jump = index > 0 && pays_for_jump(board, route, index - 1);
        if is_paid_jump || told.contains(&discriminant(&kind)) {
            continue;
        }
        told.push(discriminant(&kind));
        let (roll, why) = (cost(&route[..=index]), why_bad(board, route, index, kind));
        sentences.push(match kind {
            MistakeKind::WrongStart => why,
            MistakeKind::Wasteful(_) => {
                format!("Roll {roll} is wasted, {why}{}", late(board, believed))
            }
            _ if roll == 0 => format!("Its first move breaks the rules. {why}"),
            _ => format!("Roll {roll} breaks the rules. {why}"),
        });
    }
    sentences
}

/// Whether the move at `index` stays on a jump's start, and the next spends a roll on that jump.
fn pays_for_jump(board: &Board, route: &[Step], index: usize) -> bool {
    let (step, next) = (route[index], route.get(index + 1));
    let jump = board
        .jump_from(step.landed)
        .filter(|_| step.to == step.landed);
    (jump.zip(next)).is_some_and(|(jump, next)| next.landed == jump.end && next.face().is_none())
}

fn why_bad(board: &Board, route: &[Step], index: usize, kind: MistakeKind) -> String {
    let Step { from, landed, to } = route[index];
    let real = board.jump_from(landed).filter(|jump| jump.end != landed);
    match (kind, real) {
        (MistakeKind::Wasteful(waste), _) => why_wasted(board, route[index], waste),
        (MistakeKind::WrongStart, _) => {
            format!("It starts on square {from}, but the game starts on square 1.")
        }
        (MistakeKind::NoRoll, Some(jump)) if jump.end == to && index > 0 => format!(
            "It has just jumped to {from}, and takes the {} from there to {to} as well. One roll \
             takes one jump at most.",
            jump.kind()
        ),
        (MistakeKind::NoRoll, _) => format!("It goes from {from} to {to} without counting a roll."),
        (MistakeKind::ImpossibleRoll, _) => {
            format!("It goes from {from} to {landed}, but a roll moves 1 to {DIE} squares forward.")
        }
        (MistakeKind::PastLastSquare, _) => {
            let last = board.last_square();
            let rule =
                format!("It rolls from {from} to {landed}, but no roll may pass square {last}.");
            match last.saturating_sub(from) {
                0 => rule,
                face => format!("{rule} A {face} would finish as well, so the count is the same."),
            }
        }
        (MistakeKind::SkippedJump, Some(jump)) if pays_for_jump(board, route, index) => format!(
            "It lands on {landed}, and spends another roll on the {} to {}. A jump is part of the \
             roll that lands on it.",
            jump.kind(),
            jump.end
        ),
        (MistakeKind::SkippedJump, Some(jump)) => format!(
            "It lands on {landed} and stays there. A {} starts on {landed}, so it has to go to {}.",
            jump.kind(),
            jump.end
        ),
        (_, Some(jump)) if board.jump_from(jump.end).is_some_and(|next| next.end == to) => format!(
            "It lands on {landed}, takes the {} to {}, and jumps on from there to {to}. One roll \
             takes one jump at most.",
            jump.kind(),
            jump.end
        ),
        (_, Some(jump)) => format!(
            "It lands on {landed} and goes to {to}, but the {} from {landed} ends on {}.",
            jump.kind(),
            jump.end
        ),
        (_, None) => format!("It lands on {landed} and goes to {to}, but no jump leads there."),
    }
}

fn why_wasted(board: &Board, Step { from, to, .. }: Step, waste: Waste) -> String {
    let after = match waste.left_after {
        None => "is impossible".to_owned(),
        Some(rolls) if rolls == waste.left_before => format!("still takes {rolls}"),
        Some(rolls) => format!("takes {rolls}"),
    };
    format!(
        "going from {from} to {to}. Finishing takes {} from square {from}, and {after} from \
         square {to}. It is better to {}.",
        counted(waste.left_before, "roll"),
        words::clause(board, &[waste.better]),
    )
}

/// Where a search's count first goes wrong, which may be long after the wasted roll.
fn late(board: &Board, believed: &Believed) -> String {
    match believed.first_late_square(board) {
        Some((square, rolls, fewest)) if square < board.last_square() => format!(
            " It counts {} to square {square}, where {fewest} will do.",
            counted(rolls, "roll")
        ),
        _ => String::new(),
    }
}

/// What is wrong with how the route ends, if anything is.
pub(super) fn ending(explanation: &Explanation, believed: &Believed) -> Option<String> {
    let (board, failure) = (explanation.board(), &explanation.failure);
    let (end, last) = (believed.end(), board.last_square());
    let onward = believed.rolls_left.map_or(String::new(), |rolls| {
        format!(
            " From there, square {last} is {} away.",
            counted(rolls, "roll")
        )
    });
    let rolls = cost(&believed.route);
    Some(match (believed.ending, believed.aim) {
        (Ending::Arrived, _) => {
            let takes = format!("Its own route takes {}", counted(rolls, "roll"));
            match believed.answer {
                Some(number) if number == rolls as i64 => return None,
                Some(number) => format!("{takes}, but it answers {number}."),
                None => format!("{takes}, but it gives no answer."),
            }
        }
        (Ending::NeverStops, _) if believed.route.iter().any(|step| step.from == end) => format!(
            "Roll {rolls} brings it back to square {end}, and from there it makes the same moves for ever."
        ),
        (Ending::NeverStops, _) => format!("It gets as far as square {end}, and never stops."),
        _ if failure.expected < 0 => format!(
            "It gets as far as square {end} and finds no way on, but it does not answer -1."
        ),
        _ if believed.route.is_empty() => "It finds no route out of square 1.".to_owned(),
        (Ending::StoppedShort, _) => {
            format!("It gives its answer without getting past square {end}.{onward}")
        }
        (Ending::GaveUp, Some(aim))
            if board.jump_from(aim).is_some_and(|jump| !jump.is_ladder()) =>
        {
            format!(
                "It aims at square {aim}, where a snake starts, and so stops short on {end}. It \
                 keeps aiming at {aim}, will not land there or roll past it, and gives up.{onward}"
            )
        }
        (Ending::GaveUp, Some(aim)) => format!(
            "It aims at square {aim}, and gets as far as {end}. Every roll from there lands on a \
             snake, so it gives up.{onward}"
        ),
        (Ending::GaveUp, None) => format!("It gets as far as square {end}, and gives up.{onward}"),
    })
}
