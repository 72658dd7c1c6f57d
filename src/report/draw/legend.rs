//! What the marks on a board mean. Their words are here and not on the board, where they would
//! cover its numbers.

use crate::diagnose::OwnSearch;
use crate::explain::{Believed, Explanation, MistakeKind, Search, cost};
use crate::report::words;
use crate::text::counted;

/// One entry of the legend.
pub(in crate::report) struct Key {
    pub(in crate::report) class: &'static str,
    pub(in crate::report) label: String,
}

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

pub(super) fn of_failure(explanation: &Explanation, flags: &[Flag]) -> Vec<Key> {
    let mut keys = Vec::new();
    let mut add = |class, label| keys.push(Key { class, label });
    if let Some(route) = &explanation.best_route {
        add(
            "best",
            format!("Best route: {}", counted(route.len(), "roll")),
        );
    }
    let (name, route) = (words::its_route(explanation), explanation.believed_route());
    match route.last() {
        Some(step) if step.to < explanation.board().last_square() => {
            add("believed", format!("{name}: ends on {}", step.to));
        }
        Some(_) => add(
            "believed",
            format!("{name}: {}", counted(cost(route), "roll")),
        ),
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
    if explanation
        .runaway
        .iter()
        .any(|runaway| !runaway.feeding_loop.is_empty())
    {
        add("loop", "Squares of the loop".to_owned());
    }
    keys
}

pub(super) fn of_search(search: &Search) -> Vec<Key> {
    let count = match search.is_backwards {
        true => format!("Rolls to square {}", search.board.last_square()),
        false => "Rolls from square 1".to_owned(),
    };
    let route = format!("Best route: {}", counted(search.best_route.len(), "roll"));
    let keys = [("count", count), ("route", route)];
    keys.map(|(class, label)| Key { class, label }).into()
}

pub(super) fn of_own_search(own: &OwnSearch) -> Key {
    let label = match own.has_a_queue {
        true => "Roll on which it is queued",
        false => "Roll on which it gets there",
    };
    Key {
        class: "count",
        label: label.to_owned(),
    }
}
