//! How a runaway's queue grows, and the loop of jumps that feeds it.

use crate::Board;
use crate::explain::Runaway;
use crate::reference::Step;
use crate::report::block::{Block, Cell, Section, Table};
use crate::report::draw::Plot;
use crate::report::story::Story;
use crate::report::words;
use crate::text::grouped;

pub(super) fn section(story: &Story) -> Option<Section> {
    let explanation = story.explanation;
    let runaway = explanation.runaway.as_ref()?;
    let mut sentences = Vec::from_iter(explanation.model.as_ref().map(|model| {
        format!("We cannot see inside the program: this is the queue of {model}, which answers as it does.")
    }));
    sentences.extend(
        usual_factor(&runaway.queue_by_roll)
            .map(|factor| format!("Each roll makes the queue about {factor:.1} times as long.")),
    );
    if runaway.peak > runaway.limit {
        sentences.push(format!(
            "The queue grows to {} entries. At 8 bytes each, the judge's 512 MB holds {}.",
            words::entries(runaway.peak),
            grouped(runaway.limit)
        ));
    }
    if runaway.peak <= runaway.limit && !runaway.endless {
        sentences.push(format!(
            "The queue grows to {} entries, where one for each square would do.",
            words::entries(runaway.peak)
        ));
    }
    if runaway.endless {
        sentences.push("The queue never empties, so the search never ends.".to_owned());
    }

    let mut section = Section::new("How the queue grows");
    section.add_labelled("Its queue", Block::text(sentences.join(" ")));
    section.add(Block::Plot(Plot::new(runaway)));
    if !runaway.feeding_loop.is_empty() {
        add_loop(&mut section, explanation.board(), &runaway.feeding_loop);
    }
    section.add(Block::Table(lengths(runaway)));
    Some(section)
}

/// The median factor by which a roll multiplies the queue, if that is clearly above 1.
fn usual_factor(by_roll: &[u64]) -> Option<f64> {
    let counted = by_roll.windows(2).filter(|pair| pair[1] < u64::MAX);
    let mut factors = Vec::from_iter(counted.map(|pair| pair[1] as f64 / pair[0] as f64));
    factors.sort_by(f64::total_cmp);
    factors
        .get(factors.len() / 2)
        .copied()
        .filter(|&factor| factor >= 1.1)
}

fn lengths(runaway: &Runaway) -> Table {
    let over_the_limit = |length| (length > runaway.limit).then_some("over 512 MB");
    let row = |(pair, roll): (&[u64], usize)| {
        let (before, after) = (pair[0], pair[1]);
        let length = Cell {
            text: words::entries(after),
            mark: over_the_limit(after),
        };
        let growth = match after {
            u64::MAX => String::new(),
            _ => format!("× {:.2}", after as f64 / before as f64),
        };
        vec![Cell::new(roll), length, Cell::new(growth)]
    };
    let mut rows = Vec::from_iter(runaway.queue_by_roll.windows(2).zip(1..).map(row));
    // Each row has the length as a roll begins, and the queue goes on growing while it lasts.
    if runaway
        .queue_by_roll
        .iter()
        .all(|&length| length < runaway.peak)
    {
        let peak = Cell {
            text: format!(
                "{} at its peak, partway through a roll",
                words::entries(runaway.peak)
            ),
            mark: over_the_limit(runaway.peak),
        };
        rows.push(vec![Cell::new("Peak"), peak, Cell::default()]);
    }
    Table {
        id: "queue",
        columns: vec![Table::ROLL, "Entries in the queue", "Growth"],
        rows,
    }
}

fn add_loop(section: &mut Section, board: &Board, moves: &[Step]) {
    let by_square = Vec::from_iter(moves.chunk_by(|a, b| a.from == b.from));
    let squares = Vec::from_iter(by_square.iter().map(|moves| moves[0].from));
    let place = match squares[..] {
        [only] => format!("From square {only}, a roll can land on a jump that leads back to it."),
        _ => format!(
            "Squares {} form a loop: from each, a roll can land on a jump that ends on one of them.",
            words::squares(&squares)
        ),
    };
    let effect = match moves.len() > squares.len() {
        true => "Each such move queues its end again, so the copies multiply with every roll.",
        false => "Each such move queues its end again, so the copies never die out.",
    };
    section.add_labelled("The loop", Block::text(format!("{place} {effect}")));

    let row = |moves: &&[Step]| {
        let sums = Vec::from_iter(moves.iter().map(|&step| words::sum(board, step)));
        vec![Cell::new(moves[0].from), Cell::new(sums.join("\n"))]
    };
    let table = Table {
        id: "loop",
        columns: vec!["From", "Moves that stay in the loop"],
        rows: by_square.iter().map(row).collect(),
    };
    section.add_labelled("", Block::Table(table));
}
