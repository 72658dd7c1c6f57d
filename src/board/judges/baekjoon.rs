//! Baekjoon problem 16928.

use super::judge::{Format, Judge};
use super::running::{Allowance, Running};

pub(super) const JUDGE: Judge = Judge {
    name: "baekjoon",
    title: "Baekjoon",
    summary: "100 squares, 1 to 15 ladders and snakes each, and always a way up",
    sides: 10..=10,
    jumps_of_a_kind: 1..=15,
    ends_on_corners: false,
    shares_squares: false,
    allows_no_way_up: false,
    max_cases: 1,
    format: Format::Pairs,
    samples: [(10, FIRST), (10, SECOND)],
    running: Running {
        mentions: r"(?i)16928|acmicpc|baekjoon|백준|\bboj(\b|[_\d])",
        forgives_leading_space: false,
        allowance: Allowance::new(1, 512),
        by_language: &[
            ("Java", Allowance::new(3, 1040)),
            ("JavaScript", Allowance::new(5, 1024)),
            ("Python", Allowance::new(5, 1056)),
        ],
        ..Running::USUAL
    },
};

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
