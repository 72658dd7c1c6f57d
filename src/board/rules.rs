//! The three judges, and what each allows on a board.

use std::fmt;
use std::ops::RangeInclusive;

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

    /// The name that `--rules` takes, such as `"baekjoon"`.
    pub fn name(self) -> &'static str {
        match self {
            Rules::Baekjoon => "baekjoon",
            Rules::HackerRank => "hackerrank",
            Rules::LeetCode => "leetcode",
        }
    }

    /// The judge's name as a sentence spells it.
    pub(crate) fn judge(self) -> &'static str {
        match self {
            Rules::Baekjoon => "Baekjoon",
            Rules::HackerRank => "HackerRank",
            Rules::LeetCode => "LeetCode",
        }
    }

    /// What the rules allow, in one line.
    pub(crate) fn summary(self) -> &'static str {
        match self {
            Rules::Baekjoon => "100 squares, 1 to 15 ladders and snakes each, and always a way up",
            Rules::HackerRank => {
                "The same, but a jump may end on 1 or 100, and the answer may be -1"
            }
            Rules::LeetCode => "2 × 2 to 20 × 20, any number of jumps, and shared squares",
        }
    }

    /// The lengths that a board's side may have.
    pub(crate) fn sides(self) -> RangeInclusive<usize> {
        match self {
            Rules::LeetCode => 2..=20,
            _ => 10..=10,
        }
    }

    /// How many ladders a board may have. The same goes for snakes.
    pub(crate) fn jumps_of_a_kind(self) -> RangeInclusive<usize> {
        match self {
            Rules::LeetCode => 0..=super::MAX_SQUARES,
            _ => 1..=15,
        }
    }

    /// The squares that a jump may end on.
    pub(crate) fn ends(self, last: usize) -> RangeInclusive<usize> {
        match self {
            Rules::Baekjoon => 2..=last - 1,
            _ => 1..=last,
        }
    }

    /// Whether an end may be another jump's end, or any jump's start.
    pub(crate) fn shares_squares(self) -> bool {
        self == Rules::LeetCode
    }

    /// Whether the last square may be out of reach.
    pub(crate) fn allows_no_way_up(self) -> bool {
        self != Rules::Baekjoon
    }

    /// How many boards one input may hold.
    pub(crate) fn max_cases(self) -> usize {
        match self {
            Rules::HackerRank => 10,
            _ => 1,
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
