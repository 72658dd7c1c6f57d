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
        let moves = moves_of_the_loop(explanation.board(), &runaway.feeding_loop);
        section.add_labelled("The loop", Block::Table(moves));
    }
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

/// For the table of rolls: the queue's length after each, and how much it grew.
pub(super) fn lengths(runaway: &Runaway) -> Vec<Cell> {
    let cell = |text, length| Cell {
        text,
        mark: (length > runaway.limit).then_some("over 512 MB"),
    };
    let by_roll = &runaway.queue_by_roll;
    let mut cells = Vec::from_iter(by_roll.windows(2).map(|pair| match (pair[0], pair[1]) {
        (_, u64::MAX) => cell(words::entries(u64::MAX), u64::MAX),
        (before, after) => {
            let growth = after as f64 / before as f64;
            cell(format!("{} (× {growth:.1})", grouped(after)), after)
        }
    }));
    // The queue goes on changing between those counts, so its peak may be none of them.
    let longest = (0..cells.len()).max_by_key(|&index| by_roll[index + 1]);
    if let Some(index) = longest.filter(|&index| by_roll[index + 1] < runaway.peak) {
        let peak = words::entries(runaway.peak);
        let text = format!("{}\n{peak} at its peak", cells[index].text);
        cells[index] = cell(text, runaway.peak);
    }
    cells
}

/// What the loop of jumps is and does, if there is one.
pub(super) fn loop_in_words(runaway: &Runaway) -> Option<String> {
    let moves = &runaway.feeding_loop;
    let mut squares = Vec::from_iter(moves.iter().map(|step| step.from));
    squares.dedup();
    let place = match squares[..] {
        [] => return None,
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
    Some(format!("{place} {effect}"))
}

fn moves_of_the_loop(board: &Board, moves: &[Step]) -> Table {
    let row = |moves: &[Step]| {
        let sums = Vec::from_iter(moves.iter().map(|&step| words::sum(board, step)));
        vec![Cell::new(moves[0].from), Cell::new(sums.join("\n"))]
    };
    Table {
        id: "loop",
        columns: vec!["From", "Moves that stay in the loop"],
        rows: moves.chunk_by(|a, b| a.from == b.from).map(row).collect(),
    }
}
