//! LeetCode problem 909.

use super::judge::{Format, Judge};
use super::running::{Function, Running};

pub(super) const JUDGE: Judge = Judge {
    name: "leetcode",
    title: "LeetCode",
    summary: "2 × 2 to 20 × 20, any number of jumps, and shared squares",
    sides: 2..=20,
    jumps_of_a_kind: 0..=400,
    ends_on_corners: true,
    shares_squares: true,
    allows_no_way_up: true,
    max_cases: 1,
    format: Format::Matrix,
    samples: [(6, &[(2, 15), (14, 35), (17, 13)]), (2, &[(2, 3)])],
    running: Running {
        mentions: r"(?i)leetcode|@lc\b|\b0?909\b",
        takes_programs: false,
        function: Some(Function {
            names: "snakesAndLadders|snakes_and_ladders",
            calls_in_a_process: 250,
        }),
        uses_sanitizers: true,
        recursion_limit: Some(100_000),
        ..Running::USUAL
    },
};
