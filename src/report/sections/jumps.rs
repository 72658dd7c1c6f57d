//! Which jumps matter: both answers with each one taken away.

use crate::Verdict;
use crate::explain::Removal;
use crate::report::block::{Block, Cell, Section, row};
use crate::report::story::Story;
use crate::report::words;
use crate::text::counted;

/// With more jumps than this, the table leaves out those that change neither answer.
const SHORT: usize = 6;

pub(super) fn section(story: &Story) -> Option<Section> {
    let (failure, removals) = (&story.explanation.failure, &story.explanation.without_jump);
    let is_short = removals.len() <= SHORT;
    let answers = (failure.expected, Some(words::answer(&failure.outcome)));
    let tried = removals.iter().filter(|removal| removal.outcome.is_some());
    let (mut shown, unchanged): (Vec<_>, Vec<_>) =
        tried.partition(|removal| is_short || (removal.expected, its_answer(removal)) != answers);
    if shown.is_empty() && unchanged.is_empty() {
        return None;
    }
    shown.sort_by_key(|removal| removal.verdict() != Some(Verdict::Passed));

    let mut section = Section::new("Which jumps matter");
    section.show("The jumps", Block::text(summary(removals, unchanged.len())));
    let columns = vec!["Without", "Right answer", "Its answer"];
    let table = Block::Table("jumps", columns, shown.iter().copied().map(cells).collect());
    if is_short {
        section.show("", table);
    } else if !shown.is_empty() {
        section.add(table);
    }
    Some(section)
}

fn summary(removals: &[Removal], unchanged: usize) -> String {
    let with = |verdict| {
        let with_it = (removals.iter()).filter(|removal| removal.verdict() == verdict);
        Vec::from_iter(with_it.map(|removal| words::jump(removal.jump)))
    };
    let (needed, not_run, all) = (with(Some(Verdict::Passed)), with(None), removals.len());

    let mut sentences = vec![match needed.len() {
        0 if not_run.is_empty() => "Take away any one jump, and it still fails.".to_owned(),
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
    if !not_run.is_empty() {
        let jumps = match not_run.len() {
            1 | 2 => words::listed(&not_run, " or "),
            many => format!("{many} of the jumps"),
        };
        sentences.push(format!(
            "It was not run to the end without {jumps}, which may matter too: a program gets only \
             boards that its judge allows, and only so much time."
        ));
    }
    sentences.join(" ")
}

fn its_answer(removal: &Removal) -> Option<String> {
    removal.outcome.as_ref().map(words::answer)
}

fn cells(removal: &Removal) -> Vec<Cell> {
    let judged = match removal.verdict() {
        Some(Verdict::Passed) => " ✓ right",
        _ => " ✕ wrong",
    };
    let its = its_answer(removal).unwrap_or_default() + judged;
    row([words::jump(removal.jump), removal.expected.to_string(), its])
}
