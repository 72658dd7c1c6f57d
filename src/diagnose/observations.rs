//! Says what was observed of a solver that no model fits, and nothing more.

use super::circumstances;
use super::fit::{self, Questions, Record, Reply, Stopped, likeness};
use super::words::in_words;
use crate::Board;
use crate::catalogue::Entry;
use crate::oracle::Failure;
use crate::reference::expected;
use crate::text::counted;

/// The boards to ask about, and the fewer that are enough if it fails nearly all of them.
const BOARDS: usize = 200;
const FEW_BOARDS: usize = 24;

/// How many boards are each asked about again with something changed.
const PAIRS: usize = 12;

type Replies<'a> = [(&'a Board, Reply)];

pub(super) fn describe(
    questions: &mut Questions,
    failure: &Failure,
    is_borne_out: &dyn Fn(&Entry) -> bool,
) -> Result<String, Stopped> {
    let mut replies = questions.survey(FEW_BOARDS)?;
    if replies
        .iter()
        .any(|(_, reply)| matches!(reply, Reply::Number(_)))
    {
        replies = questions.survey(BOARDS)?;
    }
    if let Some(number) = constant(questions.record()) {
        let boards = counted(questions.record().replies().len(), "board");
        return Ok(format!(
            "It always prints the same number: {number}, on all {boards} that were tried."
        ));
    }
    let mut sentences = vec![tally(&replies, failure)];
    if let Some(offset) = offset(&replies, failure) {
        sentences.push(offset);
    } else if replies
        .iter()
        .any(|it| !is_right(it) && matches!(it.1, Reply::Number(_)))
    {
        sentences.extend(ignores(questions, &replies, "snake")?);
        sentences.extend(ignores(questions, &replies, "ladder")?);
        sentences.extend(follows_the_order(questions, &replies)?);
        sentences.extend(is_like(questions, &replies, failure, is_borne_out));
    }
    Ok(sentences.join(" "))
}

/// The number that it gave on every board, if there is one.
pub(super) fn constant(record: &Record) -> Option<i64> {
    match record.replies() {
        [(_, first @ Reply::Number(number)), rest @ ..]
            if rest.iter().all(|(_, it)| it == first) =>
        {
            Some(*number)
        }
        _ => None,
    }
}

fn is_right(&(board, reply): &(&Board, Reply)) -> bool {
    reply == Reply::Number(expected(board))
}

/// How often it fails, how, if that is always the same, and where.
fn tally(replies: &Replies, failure: &Failure) -> String {
    let (passed, mut failed): (Vec<_>, Vec<_>) = replies.iter().copied().partition(is_right);
    let (count, tried) = (failed.len(), counted(replies.len(), "other board"));
    if failed.is_empty() {
        return format!("It passed {tried}, so its mistake seldom shows.");
    }
    failed.push((failure.board(), Reply::of(&failure.outcome)));
    if !passed.is_empty() && failed.iter().all(|(board, _)| expected(board) == -1) {
        return format!(
            "Of {tried}, it is right on every board with a way up. It failed {count} that have none."
        );
    }
    let how = match failed.iter().all(|it| manner(it) == manner(&failed[0])) {
        true => manner(&failed[0]),
        false => "failed",
    };
    let [passed, failed] = [passed, failed].map(|it| Vec::from_iter(it.iter().map(|it| it.0)));
    let only = circumstances::telling(&passed, &failed);
    let only = only.map_or_else(String::new, |words| format!(", and only where {words}"));
    match passed.len() {
        0 => format!("It {how} on all {tried} too."),
        _ => format!("It {how} on {count} of {tried}{only}, and was right on the rest."),
    }
}

fn manner(&(board, reply): &(&Board, Reply)) -> &'static str {
    match (reply, expected(board)) {
        (Reply::Number(_), -1) => "gave a number of rolls where there is no way up",
        (Reply::Number(-1), _) => "said that there is no way up",
        (Reply::Number(number), right) if number > right => "answered too high",
        (Reply::Number(_), _) => "answered too low",
        (Reply::Nothing, _) => "gave no number",
        (Reply::Crash, _) => "crashed",
        (Reply::Slow, _) => "was slow or ran out of memory",
    }
}

/// Whether each wrong number, where there is a way up, is off by the same amount.
fn offset(replies: &Replies, failure: &Failure) -> Option<String> {
    let found = [(failure.board(), Reply::of(&failure.outcome))];
    let with_a_way = replies
        .iter()
        .chain(&found)
        .filter(|(board, _)| expected(board) >= 0);
    let offsets = with_a_way.map(|&(board, reply)| match reply {
        Reply::Number(number) => number.checked_sub(expected(board)),
        _ => None,
    });
    let offsets: Vec<i64> = offsets.collect::<Option<_>>()?;
    let &offset = offsets
        .first()
        .filter(|&&first| first != 0 && offsets.iter().all(|&it| it == first))?;
    let side = if offset > 0 { "high" } else { "low" };
    Some(format!(
        "Where there is a way up, it is always {} too {side}.",
        offset.unsigned_abs()
    ))
}

/// Whether its answer stays the same when jumps of this kind go and the right answer changes.
fn ignores(
    questions: &mut Questions,
    replies: &Replies,
    kind: &str,
) -> Result<Option<String>, Stopped> {
    let changed = numbers(replies).filter_map(|(board, reply)| {
        let (of_the_kind, mut kept): (Vec<_>, Vec<_>) =
            board.jumps().iter().partition(|jump| jump.kind() == kind);
        kept.extend(
            of_the_kind
                .iter()
                .take(*board.rules().jumps_of_a_kind().start()),
        );
        let other = board.with_jumps(kept)?;
        (expected(&other) != expected(board)).then_some((other, reply))
    });
    let mut pairs = 0;
    for (board, reply) in changed.take(2 * PAIRS) {
        if questions.ask(&board)? != reply {
            return Ok(None);
        }
        pairs += 1;
    }
    Ok((pairs >= PAIRS).then(|| {
        format!("Its answer never changed when the {kind}s did, on {pairs} pairs of boards whose right answers differ.")
    }))
}

/// Whether it gives another number for the same jumps in another order.
fn follows_the_order(
    questions: &mut Questions,
    replies: &Replies,
) -> Result<Option<String>, Stopped> {
    let wrong = numbers(replies).filter(|it| !is_right(it));
    let reversed = wrong.filter_map(|(board, reply)| {
        Some((
            board.with_jumps(board.jumps().iter().rev().copied().collect())?,
            reply,
        ))
    });
    for (board, reply) in reversed.take(PAIRS) {
        if questions.ask(&board)? != reply {
            return Ok(Some("Its answer changes with the order of the lines, which the right answer never does.".to_owned()));
        }
    }
    Ok(None)
}

fn numbers<'a>(replies: &Replies<'a>) -> impl Iterator<Item = (&'a Board, Reply)> {
    replies
        .iter()
        .copied()
        .filter(|(_, reply)| matches!(reply, Reply::Number(_)))
}

/// The nearest model, if it is near and accounts for most of the failures.
fn is_like(
    questions: &Questions,
    replies: &Replies,
    failure: &Failure,
    is_borne_out: &dyn Fn(&Entry) -> bool,
) -> Option<String> {
    let record = questions.record();
    let model = likeness(record, replies, questions.rules()).filter(|model| is_borne_out(model))?;
    let agrees = |board: &Board, reply| fit::agrees(model, board, reply);
    let missed = replies
        .iter()
        .filter(|(board, reply)| !agrees(board, *reply))
        .count();
    let failed = replies.iter().filter(|it| !is_right(it)).count();
    let compared = record.replies().len();
    let agreed = record
        .replies()
        .iter()
        .filter(|(board, reply)| agrees(board, *reply))
        .count();
    let is_near =
        2 * missed < failed && failed >= 5 && (compared * 3 / 4..compared).contains(&agreed);
    is_near.then(|| {
        format!(
            "On {}% of the {} compared it agrees with {}. That is only a likeness.",
            100 * agreed / compared,
            counted(compared, "board"),
            in_words(model, failure)
        )
    })
}
