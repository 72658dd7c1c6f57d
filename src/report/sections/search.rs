//! How a sound attempt works, and its search on one board.

use crate::explain::{Counted, Search};
use crate::report::block::{Block, Cell, Section, Table};
use crate::report::sound::SoundAttempt;
use crate::report::words;
use crate::text::counted;

pub(in crate::report) fn sections(sound: &SoundAttempt) -> [Section; 3] {
    let about = &sound.attempt.about;
    let mut opening = Section::untitled();
    opening.add(Block::text(about.idea));
    let mut why = Section::new("Why it works");
    for &paragraph in about.why_it_works {
        why.add(Block::text(paragraph));
    }
    [opening, why, steps(&sound.search)]
}

fn steps(search: &Search) -> Section {
    let (board, route) = (&search.board, &search.best_route);
    let last = board.last_square();
    let (column, origin, goal) = match search.is_backwards {
        true => ("Rolls to go", last, 1),
        false => ("Rolls so far", 1, last),
    };
    let by_a_jump = |&Counted { square, jump }: &Counted| {
        Some(format!("{square}, by the {}", words::jump(jump?)))
    };
    let row = |(count, layer): (usize, &Vec<Counted>)| {
        let squares = Vec::from_iter(layer.iter().map(|counted| counted.square));
        let jumps = Vec::from_iter(layer.iter().filter_map(by_a_jump));
        let cells = [
            count.to_string(),
            words::squares(&squares),
            jumps.join("\n"),
        ];
        cells.map(Cell::new).into()
    };

    let mut section = Section::new("The search, step by step");
    section.add(Block::Table(Table {
        id: "rolls",
        columns: vec![column, "Squares", "Of those"],
        rows: search.layers.iter().enumerate().skip(1).map(row).collect(),
    }));
    section.add(Block::text(format!(
        "This board is the first sample in the judge's statement. The search starts on square \
         {origin}, with a count of 0, and each row has the squares whose count ends up one higher \
         than in the row before. Square {goal} gets {0}, so the answer is {1}.",
        route.len(),
        counted(route.len(), "roll"),
    )));
    let best = words::route(board, route);
    section.add(Block::paragraph(None, Some("The best route."), best));
    section
}
