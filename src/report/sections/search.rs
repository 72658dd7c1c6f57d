//! How a sound attempt works, and its search on one board.

use crate::explain::{Counted, Search};
use crate::report::block::{Block, Cell, Section, Table};
use crate::report::sound::SoundAttempt;
use crate::report::words;
use crate::text::counted;

pub(in crate::report) fn sections(sound: &SoundAttempt) -> [Section; 3] {
    let mut why = Section::new("Why it works");
    for &paragraph in sound.attempt.about.why_it_works {
        why.add(Block::text(paragraph));
    }
    [opening(&sound.search), why, steps(&sound.search)]
}

fn opening(search: &Search) -> Section {
    let (last, rolls) = (search.board.last_square(), search.best_route.len());
    let (origin, goal) = match search.is_backwards {
        true => (last, 1),
        false => (1, last),
    };
    let mut section = Section::untitled();
    section.add(Block::text(format!(
        "This is the judge's first sample. Square {origin} gets a count of 0, and each step adds \
         the squares whose count is one more. Square {goal} gets {rolls}, so the answer is {}.",
        counted(rolls, "roll"),
    )));
    section
}

fn steps(search: &Search) -> Section {
    let (board, route) = (&search.board, &search.best_route);
    let column = match search.is_backwards {
        true => "Rolls to go",
        false => "Rolls so far",
    };
    let row = |(count, layer): (usize, &Vec<Counted>)| {
        let squares = Vec::from_iter(layer.iter().map(|counted| counted.square));
        let jumps = Vec::from_iter(
            layer
                .iter()
                .filter_map(|counted| counted.jump.map(words::jump)),
        );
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
        columns: vec![column, "Squares", "By a jump"],
        rows: search.layers.iter().enumerate().skip(1).map(row).collect(),
    }));
    let best = words::route(board, route);
    section.add(Block::paragraph(None, Some("The best route."), best));
    section
}
