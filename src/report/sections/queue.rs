//! How a runaway's queue grows, and the loop of jumps that feeds it.

use crate::explain::Runaway;
use crate::reference::Step;
use crate::report::block::{Block, Cell, Section, row};
use crate::report::draw::Plot;
use crate::report::story::Story;
use crate::report::words;
use crate::solver::Growth;
use crate::text::grouped;

pub(super) fn section(story: &Story) -> Option<Section> {
    let explanation = story.explanation;
    let runaway = explanation.runaway.as_ref()?;
    let (growth, moves) = (&runaway.growth, &runaway.feeding_loop);
    let model = explanation.model;
    let mut sentences = Vec::from_iter(model.map(|model| words::of_a_model("queue", model)));
    if let Some(factor) = usual_factor(&growth.by_roll) {
        sentences.push(format!(
            "Each roll makes the queue about {factor:.1} times as long."
        ));
    }
    let grows = format!("The queue grows to {} entries", words::entries(growth.peak));
    if growth.peak > Growth::LIMIT {
        let limit = grouped(Growth::LIMIT);
        sentences.push(format!(
            "{grows}. At 8 bytes each, the judge's 512 MB holds {limit}."
        ));
    } else if !growth.endless {
        sentences.push(format!("{grows}, where one for each square would do."));
    }
    if growth.endless {
        sentences.push("The queue never empties, so the search never ends.".to_owned());
    }

    let mut section = Section::new("How the queue grows");
    section.show("Its queue", Block::text(sentences.join(" ")));
    section.add(Block::Plot(Plot::new(growth)));
    if !moves.is_empty() {
        let from_one_square = |moves: &[Step]| {
            let sums = moves
                .iter()
                .map(|&step| words::sum(explanation.board(), step));
            row([moves[0].from.to_string(), Vec::from_iter(sums).join("\n")])
        };
        let rows = moves.chunk_by(|a, b| a.from == b.from).map(from_one_square);
        let columns = vec!["From", "Moves that stay in the loop"];
        section.show("The loop", Block::Table("loop", columns, rows.collect()));
    }
    Some(section)
}

/// The median factor by which a roll multiplies the queue, if that is clearly above 1.
fn usual_factor(by_roll: &[u64]) -> Option<f64> {
    let counted = by_roll.windows(2).filter(|pair| pair[1] < u64::MAX);
    let mut factors = Vec::from_iter(counted.map(|pair| pair[1] as f64 / pair[0] as f64));
    factors.sort_by(f64::total_cmp);
    let median = *factors.get(factors.len() / 2)?;
    (median >= 1.1).then_some(median)
}

/// For the table of rolls: the queue's length after each, and how much it grew.
pub(super) fn lengths(Growth { by_roll, peak, .. }: &Growth) -> Vec<Cell> {
    let cell = |text, length| Cell {
        text,
        mark: (length > Growth::LIMIT).then_some("over 512 MB"),
    };
    let mut cells = Vec::from_iter(by_roll.windows(2).map(|pair| match (pair[0], pair[1]) {
        (_, u64::MAX) => cell(words::entries(u64::MAX), u64::MAX),
        (before, after) => {
            let growth = after as f64 / before as f64;
            cell(format!("{} (× {growth:.1})", grouped(after)), after)
        }
    }));
    // The queue goes on changing between those counts, so its peak may be none of them.
    let longest = (0..cells.len()).max_by_key(|&index| by_roll[index + 1]);
    if let Some(index) = longest.filter(|&index| by_roll[index + 1] < *peak) {
        let text = format!(
            "{}\n{} at its peak",
            cells[index].text,
            words::entries(*peak)
        );
        cells[index] = cell(text, *peak);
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
