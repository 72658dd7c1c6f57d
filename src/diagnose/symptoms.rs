//! Says what was observed of a solver whose fault has no name, and nothing more.

use super::varied;
use super::witness::Witness;
use crate::board::DIE;
use crate::oracle::Failure;
use crate::reference::{Distances, FAR, best_route, expected};
use crate::{Board, Outcome, Verdict, text};

const BOARDS: usize = 500;
/// Each time-out costs a program its time limit.
const TIME_OUTS: usize = 8;

/// Something that is true of a board or not, and the words that complete "only where".
type Circumstance = (&'static str, fn(&Board) -> bool);

const CIRCUMSTANCES: &[Circumstance] = &[
    ("there is no way up", |board| expected(board) == -1),
    ("the best route takes a snake", |board| {
        takes(board, false) >= 1
    }),
    ("the best route takes two snakes or more", |board| {
        takes(board, false) >= 2
    }),
    ("the best route takes a ladder", |board| {
        takes(board, true) >= 1
    }),
    ("the best route takes two ladders or more", |board| {
        takes(board, true) >= 2
    }),
    ("the best route takes no jump", |board| {
        takes(board, true) + takes(board, false) == 0
    }),
    ("a snake stands in the way of a shorter route", |board| {
        hinders(board, false)
    }),
    ("a ladder stands in the way of a shorter route", |board| {
        hinders(board, true)
    }),
    ("the best route is longer than walking", |board| {
        expected(board) > (board.last_square() - 1).div_ceil(DIE) as i64
    }),
    ("one roll is enough", |board| expected(board) == 1),
    ("the board has 15 ladders", |board| {
        board.ladders().len() == 15
    }),
    ("the board has 15 snakes", |board| {
        board.snakes().len() == 15
    }),
    ("a ladder ends on the last square", |board| {
        board
            .jumps()
            .iter()
            .any(|jump| jump.end == board.last_square())
    }),
    ("a snake ends on square 1", |board| {
        board.jumps().iter().any(|jump| jump.end == 1)
    }),
    ("a jump ends on the start of another", |board| {
        board
            .jumps()
            .iter()
            .any(|jump| board.jump_from(jump.end).is_some())
    }),
    ("the board's side is odd", |board| board.side() % 2 == 1),
    ("the board's side is even", |board| board.side() % 2 == 0),
];

/// How many ladders, or snakes, the best route takes.
fn takes(board: &Board, ladders: bool) -> usize {
    let route = best_route(board).unwrap_or_default();
    route
        .iter()
        .filter(|step| step.to != step.landed && (step.to > step.landed) == ladders)
        .count()
}

fn hinders(board: &Board, ladders: bool) -> bool {
    let map = Distances::of(board);
    let mut kind = board
        .jumps()
        .iter()
        .filter(|jump| jump.is_ladder() == ladders);
    kind.any(|jump| map.via(jump.start, jump.start) < map.best().min(FAR))
}

/// The words that complete "it was" or "it always".
fn manner(outcome: &Outcome, expected: i64) -> &'static str {
    match *outcome {
        Outcome::Answer(_) if expected == -1 => "gave a number where there is no way up",
        Outcome::Answer(-1) => "said that there is no way up",
        Outcome::Answer(number) if number > expected => "answered too high",
        Outcome::Answer(_) => "answered too low",
        Outcome::Crash(_) => "crashed",
        Outcome::BadOutput(_) => "printed something other than one number",
        Outcome::OutputLimit => "printed too much",
        Outcome::NoAnswer => "gave no answer",
        Outcome::Runaway | Outcome::TimeLimit | Outcome::MemoryLimit => {
            "was slow or ran out of memory"
        }
    }
}

pub(super) fn describe(witness: &mut Witness, failure: &Failure) -> String {
    let (mut passed, mut failed) = (Vec::new(), Vec::new());
    let mut manners = vec![manner(&failure.outcome, failure.expected)];
    let mut time_outs = 0;
    for board in varied(failure.board().rules()).take(BOARDS) {
        let board = &board;
        let Some(outcome) = witness.ask(board) else {
            break;
        };
        let verdict = outcome.verdict(expected(board));
        if verdict == Verdict::Passed {
            passed.push(board.clone());
            continue;
        }
        manners.push(manner(outcome, expected(board)));
        failed.push(board.clone());
        time_outs += usize::from(verdict.is_exhaustion());
        // No circumstance marks out failures that are nearly everywhere.
        if time_outs == TIME_OUTS || failed.len() > 3 * (passed.len() + 3) {
            break;
        }
    }
    manners.sort_unstable();
    manners.dedup();

    let opening = "We cannot name the fault.";
    let tried = text::counted(passed.len() + failed.len(), "other board");
    if failed.is_empty() {
        return format!("{opening} Here it {}, and it passed {tried}.", manners[0]);
    }
    let count = failed.len();
    failed.push(failure.board().clone());
    let only =
        telling_circumstance(&passed, &failed).map(|words| format!(", and only where {words}"));
    format!(
        "{opening} It failed {count} of {tried}: it {}{}.",
        manners.join(" or "),
        only.unwrap_or_default()
    )
}

/// The rarest circumstance that all the failures share, unless they could share it by chance.
fn telling_circumstance(passed: &[Board], failed: &[Board]) -> Option<&'static str> {
    let shared = CIRCUMSTANCES
        .iter()
        .filter(|(_, holds)| failed.iter().all(holds));
    let counted =
        shared.map(|&(words, holds)| (passed.iter().filter(|board| holds(board)).count(), words));
    let (also_passed, words) = counted.min()?;
    let share = (also_passed + failed.len()) as f64 / (passed.len() + failed.len()) as f64;
    (share < 0.75 && share.powi(failed.len() as i32) < 0.001).then_some(words)
}
