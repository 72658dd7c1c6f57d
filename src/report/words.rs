//! Moves, routes, squares and outcomes as a person would say them.

use crate::explain::{Believed, Ending, Explanation, cost};
use crate::hunt::Share;
use crate::reference::Step;
use crate::text::{counted, cut_short, grouped, one_line, printable};
use crate::{Board, Jump, Outcome};

/// A move as a sum to check, such as "1 + 1 = 2, ladder to 89".
pub(super) fn sum(board: &Board, step: Step) -> String {
    let Step { from, to, .. } = step;
    let rolled = match step.landed {
        _ if step.is_free() => return format!("{} to {to} with no roll", kind(board, from, to)),
        landed if step.face().is_none() && kind(board, from, landed) != "jump" => {
            format!("{} to {landed} as a roll", kind(board, from, landed))
        }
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
    let start = route.first().map_or(1, |step| step.from);
    format!("From square {start}, {}.", clauses.join("; "))
}

/// A run of equal rolls, such as "roll a 6 twice to reach 13".
pub(super) fn clause(board: &Board, run: &[Step]) -> String {
    let step = run[run.len() - 1];
    let Step { from, landed, .. } = step;
    let rolled = (!step.is_free()).then(|| match (step.face(), run.len()) {
        (None, _) => match kind(board, from, landed) {
            "jump" if landed < from => format!("go back {} to reach {landed}", from - landed),
            "jump" => format!("move to {landed}"),
            kind => format!("spend a roll on the {kind} to {landed}"),
        },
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

/// Sorted squares with runs joined, such as "3–7, 88".
pub(super) fn squares<'a>(squares: impl IntoIterator<Item = &'a usize>) -> String {
    let squares = Vec::from_iter(squares.into_iter().copied());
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

/// The judge and the board.
pub(super) fn setting(of: &Board) -> String {
    format!("{} rules: {}", of.rules().judge().title, board(of))
}

/// Such as "2.2%".
pub(super) fn percentage(Share { failures, boards }: Share) -> String {
    match 100.0 * failures as f64 / boards.max(1) as f64 {
        0.0 => "none".to_owned(),
        ..0.05 => "under 0.1%".to_owned(),
        percent => format!("{percent:.1}%"),
    }
}

/// Such as "2.2% of uniform boards".
pub(super) fn share(share: Share) -> String {
    match share.failures {
        0 => format!("none of {} uniform boards", grouped(share.boards)),
        _ => format!("{} of uniform boards", percentage(share)),
    }
}

/// A way to fail, and after it how common it is, if that was measured.
pub(super) fn with_share(way: String, measured: Option<Share>) -> String {
    way + &measured.map_or(String::new(), |measured| format!(" ({})", share(measured)))
}

/// What the right answer is called.
pub(super) fn right_answer(has_own_oracle: bool) -> &'static str {
    match has_own_oracle {
        true => "Your oracle",
        false => "Right answer",
    }
}

/// Says that a route or a queue is not the program's own.
pub(super) fn of_a_model(what: &str, model: &str) -> String {
    format!(
        "We cannot see inside the program: this is the {what} of {model}, which answers as it does."
    )
}

/// A name on one line. A long one loses its front, because paths differ at their ends.
pub(super) fn name(name: &str, characters: usize) -> String {
    let name = one_line(name);
    match name.char_indices().nth_back(characters) {
        Some((at, cut)) => format!("…{}", &name[at + cut.len_utf8()..]),
        None => name,
    }
}

/// What a program wrote, safe to show. A long text loses its middle, because the error may be at
/// either end.
pub(super) fn output(text: &str) -> String {
    const KEPT_AT_EACH_END: usize = 20;
    // Tracebacks indent with tabs.
    let tidy = |line: &str| printable(&cut_short(&line.replace('\t', "    "), 400));
    let mut lines: Vec<String> = text.trim_end().lines().map(tidy).collect();
    if lines.len() > 2 * KEPT_AT_EACH_END + 1 {
        let cut = KEPT_AT_EACH_END..lines.len() - KEPT_AT_EACH_END;
        let gap = format!("… {} …", counted(cut.len(), "more line"));
        lines.splice(cut, [gap]);
    }
    lines.join("\n")
}

/// A word or two for the move at `index` of the route, if it deserves any.
pub(super) fn mark(believed: &Believed, index: usize) -> Option<&'static str> {
    match believed.mistake_at(index) {
        Some(mistake) if mistake.is_illegal() => Some("illegal"),
        Some(_) => Some("wasted"),
        None if index + 1 < believed.route.len() => None,
        None => match believed.ending {
            Ending::Arrived => believed.overshoots.then_some("overshoots"),
            Ending::StoppedShort => Some("stops"),
            Ending::GaveUp => Some("gives up"),
            Ending::NeverStops => Some("never stops"),
        },
    }
}

/// What the believed route is called.
pub(super) fn its_route(explanation: &Explanation) -> &'static str {
    match explanation.model_of_the_route() {
        Some(_) => "Model's route",
        None => "Its route",
    }
}

/// A jump with its kind, such as "ladder 2→89".
pub(super) fn jump(jump: Jump) -> String {
    format!("{} {jump}", jump.kind())
}
