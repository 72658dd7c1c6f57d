//! How a sound attempt works, and its search on one board.

use crate::attempts::Attempt;
use crate::explain::Search;
use crate::report::block::{Block, Section, Style, row};
use crate::report::words;
use crate::text::counted;

pub(in crate::report) fn sections(attempt: &Attempt, search: &Search) -> [Section; 3] {
    let mut why = Section::new("Why it works");
    for &paragraph in attempt.about.why_it_works {
        why.add(Block::text(paragraph));
    }
    [opening(search), why, steps(search)]
}

fn opening(search: &Search) -> Section {
    let (last, rolls) = (search.board.last_square(), search.best_route.len());
    let (origin, goal) = match search.is_backwards {
        true => (last, 1),
        false => (1, last),
    };
    let mut section = Section::default();
    section.add(Block::text(format!(
        "This is the judge's first sample. Square {origin} gets a count of 0, and each step adds \
         the squares whose count is one more. Square {goal} gets {rolls}, so the answer is {}.",
        counted(rolls, "roll"),
    )));
    section
}

fn steps(search: &Search) -> Section {
    let column = match search.is_backwards {
        true => "Rolls to go",
        false => "Rolls so far",
    };
    let highest = search.counts.values().map(|&(count, _)| count).max();
    let rows = (1..=highest.unwrap_or(0)).map(|count| {
        let layer = (search.counts.iter()).filter(|(_, (its, _))| *its == count);
        let squares = words::squares(layer.clone().map(|(square, _)| square));
        let jumps = Vec::from_iter(layer.filter_map(|(_, (_, jump))| jump.map(words::jump)));
        row([count.to_string(), squares, jumps.join("\n")])
    });

    let mut section = Section::new("The search, step by step");
    let columns = vec![column, "Squares", "By a jump"];
    section.add(Block::Table("rolls", columns, rows.collect()));
    let best = words::route(&search.board, &search.best_route);
    section.add(Block::Text(Style::Plain, "The best route.", best));
    section
}
