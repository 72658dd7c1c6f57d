//! LeetCode problem 909.

use super::judge::{Format, Judge};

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
};
