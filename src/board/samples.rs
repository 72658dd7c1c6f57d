//! The sample boards from the judges' statements.

use super::{Board, Rules};

pub(crate) fn samples(rules: Rules) -> [Board; 2] {
    rules.judge().samples.map(|(side, jumps)| {
        Board::with_side(rules, side, jumps.iter().copied()).expect("the samples are valid")
    })
}

/// Each sample alone, and then both together where the judge allows that.
pub(crate) fn sample_inputs(rules: Rules) -> Vec<Vec<Board>> {
    let boards = samples(rules);
    let mut inputs: Vec<Vec<Board>> = boards.iter().map(|board| vec![board.clone()]).collect();
    if rules.judge().max_cases > 1 {
        inputs.push(boards.into());
    }
    inputs
}
