//! The generators' names, and their shares of the mix.

use std::fmt;

use crate::Rules;

/// A family of boards, for [`Hunt::generator`](crate::Hunt::generator) and
/// [`strategy::boards_from`](crate::strategy::boards_from).
///
/// ```
/// use ladderdiff::{Generator, Rules};
///
/// assert_eq!(Generator::NoWayUp.name(), "no-way-up");
/// assert!(!Generator::NoWayUp.suits(Rules::Baekjoon));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Generator {
    /// All of the others. It is the default.
    Mix,
    /// Any number of jumps, anywhere.
    Uniform,
    /// A few jumps.
    Sparse,
    /// Runs of snake heads.
    Walls,
    /// Jumps packed near the first square.
    CrowdStart,
    /// Jumps packed near the last square.
    CrowdEnd,
    /// The last square cannot be reached.
    NoWayUp,
    /// A best route that takes many jumps.
    Planted,
    /// Every jump matters.
    Tight,
    /// A best route that is longer than walking.
    Long,
    /// Early jumps that open the whole board.
    Wide,
    /// A best route that goes a long way back.
    Detour,
}

use Generator::*;

impl Generator {
    /// Every generator.
    pub const ALL: &[Generator] = &[
        Mix, Uniform, Sparse, Walls, CrowdStart, CrowdEnd, NoWayUp, Planted, Tight, Long, Wide,
        Detour,
    ];

    /// Its name, its share of the mix, and what it makes.
    fn row(self) -> (&'static str, usize, &'static str) {
        match self {
            Mix => ("mix", 0, "All of the others (the default)"),
            Uniform => ("uniform", 1, "Any number of jumps, anywhere"),
            Sparse => (
                "sparse",
                2,
                "A few jumps, often short or on the first and last squares",
            ),
            Walls => (
                "walls",
                7,
                "Runs of snake heads that force a roll or close the way",
            ),
            CrowdStart => ("crowd-start", 4, "Jumps packed near the first square"),
            CrowdEnd => ("crowd-end", 2, "Jumps packed near the last square"),
            NoWayUp => (
                "no-way-up",
                2,
                "The last square cannot be reached (not on Baekjoon)",
            ),
            Planted => (
                "planted",
                15,
                "Built around a best route of many ladders or snakes",
            ),
            Tight => (
                "tight",
                6,
                "Each jump saves a roll, costs one, or closes an equal route",
            ),
            Long => ("long", 3, "Best routes that are longer than walking"),
            Wide => ("wide", 3, "Early jumps that open the whole board at once"),
            Detour => (
                "detour",
                8,
                "The best route goes a long way back before it goes up",
            ),
        }
    }

    /// The name that `--generator` takes, such as `"crowd-start"`.
    pub fn name(self) -> &'static str {
        self.row().0
    }

    pub(crate) fn summary(self) -> &'static str {
        self.row().2
    }

    /// Whether these rules have any such boards.
    pub fn suits(self, rules: Rules) -> bool {
        self != NoWayUp || rules.judge().allows_no_way_up
    }

    /// As [`Generator::suits`], with a message for someone who asked for it by name.
    pub(crate) fn check(self, rules: Rules) -> Result<(), String> {
        match self.suits(rules) {
            true => Ok(()),
            false => Err(format!(
                "{} allows no boards of the kind that `{self}` makes. Add `--rules hackerrank` or \
                 `--rules leetcode`, or choose another generator.",
                rules.judge().title,
            )),
        }
    }

    /// Its weight in the mix under these rules.
    pub(super) fn weight(self, rules: Rules) -> usize {
        if self.suits(rules) { self.row().1 } else { 0 }
    }
}

impl fmt::Display for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
