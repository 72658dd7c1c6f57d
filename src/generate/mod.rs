//! Makes valid boards.
//!
//! Each generator is a total function of some bytes. `rand` supplies them for a hunt, libFuzzer
//! for the fuzz targets, and proptest for its strategy. No generator draws until it is content,
//! because exhausted bytes give the same draw for ever.

mod bystanders;
mod choices;
mod draft;
mod features;
mod novelty;
mod plant;
mod recipes;
mod sequence;
mod terrain;
mod tighten;
mod uniform;

use std::fmt;

use arbitrary::{Arbitrary, Unstructured};

use crate::board::{Board, Jump, Rules};
use choices::Choices;
use draft::Draft;
pub use novelty::Novel;
pub use sequence::Sequence;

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

    /// The board that these bytes stand for.
    pub(crate) fn board(self, rules: Rules, bytes: &mut Unstructured) -> Board {
        self.build(rules, Choices(bytes), None, Vec::new())
    }

    /// Board number `index` of a seed's endless sequence. It depends on nothing else.
    pub(crate) fn nth(self, rules: Rules, seed: u64, index: u64) -> Board {
        Sequence::new(self, rules, seed).nth(index).clone()
    }

    /// `cap` is a side to use and the most jumps to place.
    fn build(
        self,
        rules: Rules,
        mut choose: Choices,
        cap: Option<(usize, usize)>,
        memory: Vec<Jump>,
    ) -> Board {
        let generator = match self {
            Mix => Generator::from_the_mix(rules, &mut choose),
            chosen => chosen,
        };
        let generator = match (generator, cap) {
            (Uniform, None) => return uniform::uniform(choose, rules, memory),
            (Uniform | NoWayUp, Some(_)) => Walls,
            _ => generator,
        };
        let (side, most) = cap.unwrap_or_else(|| (generator.side(rules, &mut choose), usize::MAX));
        let mut draft = Draft::new(choose, rules, side, most, memory);
        recipes::fill(generator, &mut draft);
        draft.finish()
    }

    fn from_the_mix(rules: Rules, choose: &mut Choices) -> Generator {
        let share = |generator: &Generator| generator.row().1 * usize::from(generator.suits(rules));
        let ticket = choose.below(Generator::ALL.iter().map(share).sum());
        let mut sold = 0;
        let winner = Generator::ALL.iter().copied().find(|generator| {
            sold += share(generator);
            sold > ticket
        });
        winner.unwrap_or(Uniform)
    }

    /// Small sides make coincidences likely, and the largest finds what has a fixed size.
    fn side(self, rules: Rules, choose: &mut Choices) -> usize {
        let (least, most) = rules.sides().into_inner();
        // A wall needs six squares between the first and the last.
        let least = least.max(if self == NoWayUp { 3 } else { 0 });
        match choose.below(10) {
            0..=3 => choose.within(least..=most.min(6)),
            4..=7 => choose.within(least..=most),
            _ => most,
        }
    }
}

impl fmt::Display for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Any rule set, and the mix of all generators.
impl<'a> Arbitrary<'a> for Board {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Board> {
        let rules = Choices(bytes).one_of(Rules::ALL);
        Ok(Mix.board(rules, bytes))
    }
}

#[cfg(test)]
mod tests;
