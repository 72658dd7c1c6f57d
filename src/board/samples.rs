//! The sample boards from the judges' statements.

use super::{Board, Rules};

#[rustfmt::skip]
const FIRST: &[(usize, usize)] = &[
    (32, 62), (42, 68), (12, 98),
    (95, 13), (97, 25), (93, 37), (79, 27), (75, 19), (49, 47), (67, 17),
];

#[rustfmt::skip]
const SECOND: &[(usize, usize)] = &[
    (8, 52), (6, 80), (26, 42), (2, 72),
    (51, 19), (39, 11), (37, 29), (81, 3), (59, 5), (79, 23), (53, 7), (43, 33), (77, 21),
];

/// A judge's two samples. Baekjoon and HackerRank have the same ones.
pub(crate) fn samples(rules: Rules) -> [Board; 2] {
    let boards: [(usize, &[(usize, usize)]); 2] = match rules {
        Rules::LeetCode => [(6, &[(2, 15), (14, 35), (17, 13)]), (2, &[(2, 3)])],
        _ => [(10, FIRST), (10, SECOND)],
    };
    boards.map(|(side, jumps)| {
        Board::with_side(rules, side, jumps.iter().copied()).expect("the samples are valid")
    })
}
