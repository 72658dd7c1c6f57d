//! What the marks on a board mean. Their words are here and not on the board, where they would
//! cover its numbers.

use crate::diagnose::OwnSearch;
use crate::explain::{Believed, Explanation, MistakeKind, Search, cost};
use crate::report::words;
use crate::text::counted;

/// One entry of the legend: the class of its mark, and its words.
pub(in crate::report) type Key = (&'static str, String);

/// A square on which something goes wrong.
pub(super) struct Flag {
    pub(super) roll: usize,
    pub(super) square: usize,
    word: &'static str,
}

pub(super) fn flags(believed: &Believed) -> Vec<Flag> {
    let flag = |index: usize| {
        let step = believed.route[index];
        let mistake = believed.mistake_at(index);
        Some(Flag {
            word: words::mark(believed, index)?,
            roll: cost(&believed.route[..=index]).max(1),
            square: match mistake.map(|mistake| mistake.kind) {
                None | Some(MistakeKind::Wasteful(_)) => step.to,
                Some(MistakeKind::WrongStart) => step.from,
                Some(_) => step.landed,
            },
        })
    };
    let moves = believed.route.len() - usize::from(believed.overshoots);
    (0..moves).filter_map(flag).collect()
}

pub(super) fn of_failure(
    explanation: &Explanation,
    own: Option<&OwnSearch>,
    flags: &[Flag],
) -> Vec<Key> {
    let rolls = |route| counted(cost(route), "roll");
    let mut keys = Vec::new();
    let mut add = |class, label| keys.push((class, label));
    if let Some(route) = &explanation.best_route {
        add("best", format!("Best route: {}", rolls(route)));
    }
    let (name, route) = (words::its_route(explanation), explanation.believed_route());
    match route.last() {
        Some(step) if step.to < explanation.board().last_square() => {
            add("believed", format!("{name}: ends on {}", step.to));
        }
        Some(_) => add("believed", format!("{name}: {}", rolls(route))),
        None => {}
    }
    for (index, &Flag { roll, square, word }) in flags.iter().enumerate() {
        if flags[..index].iter().all(|earlier| earlier.word != word) {
            add("flag", format!("Roll {roll}, on {square}: {word}"));
        }
    }
    if let Some(jump) = explanation.lost_jump {
        add("lost", format!("Lost: {}", words::jump(jump)));
    }
    if let Some(layers) = &explanation.reachable {
        let rolls = counted(layers.len() - 1, "roll");
        add("reach", format!("Within reach in {rolls}"));
    }
    if !explanation.feeding_loop().is_empty() {
        add("loop", "Squares of the loop".to_owned());
    }
    match own.map(|own| own.has_a_queue) {
        Some(true) => add("count", "Roll on which it is queued".to_owned()),
        Some(false) => add("count", "Roll on which it gets there".to_owned()),
        None => {}
    }
    keys
}

pub(super) fn of_search(search: &Search) -> Vec<Key> {
    let count = match search.is_backwards {
        true => format!("Rolls to square {}", search.board.last_square()),
        false => "Rolls from square 1".to_owned(),
    };
    let route = format!("Best route: {}", counted(search.best_route.len(), "roll"));
    vec![("count", count), ("route", route)]
}
