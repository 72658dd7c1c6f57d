//! Which jumps matter: both answers with each one taken away.

use crate::Verdict;
use crate::explain::Removal;
use crate::report::assemble::Report;
use crate::report::block::{Block, Cell, Section, Table};
use crate::report::words;
use crate::text::counted;

/// With more jumps than this, the table leaves out those that change neither answer.
const SHORT: usize = 6;

pub(super) fn section(report: &Report) -> Option<Section> {
    let (failure, removals) = (
        &report.explanation.failure,
        &report.explanation.without_jump,
    );
    if removals.is_empty() {
        return None;
    }
    let changes_an_answer = |removal: &Removal| {
        let actual = removal.outcome.as_ref().map(words::answer);
        removal.expected != failure.expected
            || actual.is_some_and(|it| it != words::answer(&failure.outcome))
    };
    let is_short = removals.len() <= SHORT;
    let (mut shown, hidden): (Vec<_>, Vec<_>) = removals
        .iter()
        .partition(|it| is_short || changes_an_answer(it));
    shown.sort_by_key(|it| (it.verdict() != Some(Verdict::Passed), it.outcome.is_none()));
    let unchanged = hidden.iter().filter(|it| it.outcome.is_some()).count();

    let mut section = Section::new("Which jumps matter");
    let summary = Block::text(summary(removals, unchanged));
    let was_run = removals.iter().any(|it| it.outcome.is_some());
    match was_run {
        true => section.add_labelled("The jumps", summary),
        false => section.add(summary),
    }
    let table = Block::Table(Table {
        id: "jumps",
        columns: vec!["Without", "Right answer", "Its answer"],
        rows: shown.iter().copied().map(row).collect(),
    });
    if is_short && was_run {
        section.add_labelled("", table);
    } else if !shown.is_empty() {
        section.add(table);
    }
    Some(section)
}

fn summary(removals: &[Removal], unchanged: usize) -> String {
    let with = |verdict| removals.iter().filter(move |it| it.verdict() == verdict);
    let needed = Vec::from_iter(with(Some(Verdict::Passed)).map(|it| words::jump(it.jump)));
    let (all, not_run) = (removals.len(), with(None).count());

    let mut sentences = Vec::from_iter(match needed.len() {
        0 if not_run == all => None,
        0 if not_run == 0 => Some("Take away any one jump, and it still fails.".to_owned()),
        0 => Some("It still fails without each jump that was tried.".to_owned()),
        count if count > 1 && count == all => {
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
    if unchanged > 0 {
        let jumps = counted(unchanged, "jump");
        sentences.push(format!("For {jumps} of {all}, neither answer changes."));
    }
    if not_run > 0 {
        sentences.push(format!(
            "It was not run for {}: a program gets only boards that its judge allows, and only \
             so many.",
            counted(not_run, "jump")
        ));
    }
    sentences.join(" ")
}

fn row(removal: &Removal) -> Vec<Cell> {
    let actual = match (
        removal.outcome.as_ref().map(words::answer),
        removal.verdict(),
    ) {
        (None, _) => "not run".to_owned(),
        (Some(answer), Some(Verdict::Passed)) => format!("{answer} ✓ right"),
        (Some(answer), _) => format!("{answer} ✕ wrong"),
    };
    let (jump, expected) = (words::jump(removal.jump), removal.expected);
    vec![Cell::new(jump), Cell::new(expected), Cell::new(actual)]
}
