//! The judges, one to a file. To add one, write its file and give it a place in [`Rules`].

mod baekjoon;
mod hackerrank;
mod judge;
mod leetcode;
pub(crate) mod running;

use std::fmt;
use std::ops::RangeInclusive;

pub(crate) use judge::{Format, Judge};

/// One judge's version of the problem: which boards are valid, and how they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// Baekjoon problem 16928: 100 squares, and always a way to the last one.
    Baekjoon,
    /// HackerRank's "The Quickest Way Up": a jump may end on the first or last square.
    HackerRank,
    /// LeetCode problem 909: 2 × 2 to 20 × 20, and jumps may share squares.
    LeetCode,
}

impl Rules {
    /// Every rule set.
    pub const ALL: &[Rules] = &[Rules::Baekjoon, Rules::HackerRank, Rules::LeetCode];

    pub(crate) fn judge(self) -> &'static Judge {
        match self {
            Rules::Baekjoon => &baekjoon::JUDGE,
            Rules::HackerRank => &hackerrank::JUDGE,
            Rules::LeetCode => &leetcode::JUDGE,
        }
    }

    /// The first rule set of which this is true.
    pub(crate) fn find(is_it: impl Fn(Rules) -> bool) -> Option<Rules> {
        Rules::ALL.iter().copied().find(|&rules| is_it(rules))
    }

    /// The name that `--rules` takes, such as `"baekjoon"`.
    pub fn name(self) -> &'static str {
        self.judge().name
    }

    pub(crate) fn sides(self) -> RangeInclusive<usize> {
        self.judge().sides.clone()
    }

    pub(crate) fn jumps_of_a_kind(self) -> RangeInclusive<usize> {
        self.judge().jumps_of_a_kind.clone()
    }

    /// The squares that a jump may end on.
    pub(crate) fn ends(self, last: usize) -> RangeInclusive<usize> {
        match self.judge().ends_on_corners {
            true => 1..=last,
            false => 2..=last - 1,
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
