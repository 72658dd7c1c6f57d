//! Which jumps matter: both answers with each one taken away.

use crate::Verdict;
use crate::explain::Removal;
use crate::report::block::{Block, Cell, Section, Table};
use crate::report::story::Story;
use crate::report::words;
use crate::text::counted;

/// With more jumps than this, the table leaves out those that change neither answer.
const SHORT: usize = 6;

pub(super) fn section(story: &Story) -> Option<Section> {
    let (failure, removals) = (&story.explanation.failure, &story.explanation.without_jump);
    let tried = Vec::from_iter(
        removals
            .iter()
            .filter_map(|removal| Some((removal, words::answer(removal.outcome.as_ref()?)))),
    );
    if tried.is_empty() {
        return None;
    }
    let is_short = removals.len() <= SHORT;
    let answers = (failure.expected, &words::answer(&failure.outcome));
    let (mut shown, unchanged): (Vec<_>, Vec<_>) = (tried.into_iter())
        .partition(|(removal, actual)| is_short || (removal.expected, actual) != answers);
    shown.sort_by_key(|(removal, _)| removal.verdict() != Some(Verdict::Passed));

    let mut section = Section::new("Which jumps matter");
    section.add_labelled("The jumps", Block::text(summary(removals, unchanged.len())));
    let table = Block::Table(Table {
        id: "jumps",
        columns: vec!["Without", "Right answer", "Its answer"],
        rows: Vec::from_iter(shown.iter().map(|(removal, actual)| row(removal, actual))),
    });
    if is_short {
        section.add_labelled("", table);
    } else if !shown.is_empty() {
        section.add(table);
    }
    Some(section)
}

fn summary(removals: &[Removal], unchanged: usize) -> String {
    let with = |verdict| {
        removals
            .iter()
            .filter(move |removal| removal.verdict() == verdict)
    };
    let needed =
        Vec::from_iter(with(Some(Verdict::Passed)).map(|removal| words::jump(removal.jump)));
    let (all, not_run) = (removals.len(), with(None).count());

    let mut sentences = vec![match needed.len() {
        0 if not_run == 0 => "Take away any one jump, and it still fails.".to_owned(),
        0 => "It still fails without each jump that was tried.".to_owned(),
        count if count > 1 && count == all => {
            "Every jump matters: take away any one, and it is right.".to_owned()
        }
        1..=4 => format!(
            "Take away {}, and it is right.",
            words::listed(&needed, " or ")
        ),
        count => format!("Take away any one of {count} jumps, and it is right."),
    }];
    if unchanged > 0 {
        let jumps = counted(unchanged, "jump");
        sentences.push(format!("For {jumps} of {all}, neither answer changes."));
    }
    if not_run > 0 {
        let jumps = match Vec::from_iter(with(None).map(|removal| words::jump(removal.jump))) {
            few if few.len() <= 2 => words::listed(&few, " or "),
            many => format!("{} of the jumps", many.len()),
        };
        sentences.push(format!(
            "It was not run to the end without {jumps}, which may matter too: a program gets only \
             boards that its judge allows, and only so much time."
        ));
    }
    sentences.join(" ")
}

fn row(removal: &Removal, actual: &str) -> Vec<Cell> {
    let actual = match removal.verdict() {
        Some(Verdict::Passed) => format!("{actual} ✓ right"),
        _ => format!("{actual} ✕ wrong"),
    };
    let (jump, expected) = (words::jump(removal.jump), removal.expected);
    vec![Cell::new(jump), Cell::new(expected), Cell::new(actual)]
}
