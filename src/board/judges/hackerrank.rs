//! HackerRank's "The Quickest Way Up".

use super::baekjoon;
use super::judge::{Format, Judge};
use super::running::{Function, Running};

pub(super) const JUDGE: Judge = Judge {
    name: "hackerrank",
    title: "HackerRank",
    summary: "The same, but a jump may end on 1 or 100, and the answer may be -1",
    sides: 10..=10,
    jumps_of_a_kind: 1..=15,
    ends_on_corners: true,
    shares_squares: false,
    allows_no_way_up: true,
    max_cases: 10,
    format: Format::Cases,
    samples: baekjoon::JUDGE.samples,
    running: Running {
        mentions: r"(?i)OUTPUT_PATH|hackerrank|quickest.?way.?up",
        function: Some(Function {
            names: "quickestWayUp|quickest_way_up",
            calls_in_a_process: 1,
        }),
        has_answer_file: true,
        had_comma_format: true,
        may_omit_final_newline: true,
        ..Running::USUAL
    },
};
