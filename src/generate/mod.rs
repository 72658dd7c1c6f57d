//! Makes valid boards.
//!
//! Each generator is a total function of some bytes. `rand` supplies them for a hunt, libFuzzer
//! for the fuzz targets, and proptest for its strategy. No generator draws until it is content,
//! because exhausted bytes give the same draw for ever.

mod bystanders;
mod choices;
mod draft;
mod features;
mod plant;
mod screen;
mod terrain;
mod tighten;
mod uniform;

use std::fmt;

use arbitrary::{Arbitrary, Unstructured};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::board::{Board, Jump, Rules};
use choices::Choices;
use draft::Draft;
pub use screen::Screen;

/// A family of boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generator {
    Mix,
    Uniform,
    Sparse,
    Walls,
    CrowdStart,
    CrowdEnd,
    NoWayUp,
    Planted,
    Tight,
    Long,
    Wide,
    Detour,
}

use Generator::*;

/// The most bytes that a generator has a use for.
const MOST_BYTES: usize = 4096;

impl Generator {
    pub const ALL: [Generator; 12] = [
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

    pub fn name(self) -> &'static str {
        self.row().0
    }

    pub(crate) fn summary(self) -> &'static str {
        self.row().2
    }

    /// Whether these rules have any such boards.
    pub fn suits(self, rules: Rules) -> bool {
        self != NoWayUp || rules.allows_no_way_up()
    }

    /// The board that these bytes stand for.
    pub fn board(self, rules: Rules, bytes: &mut Unstructured) -> Board {
        self.build(rules, Choices(bytes), None, Vec::new())
    }

    /// Board number `index` of a seed's endless sequence. It depends on nothing else.
    pub fn nth(self, rules: Rules, seed: u64, index: u64) -> Board {
        Source::new(self, rules, seed).nth(index).clone()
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
        generator.fill(&mut draft);
        draft.finish()
    }

    fn from_the_mix(rules: Rules, choose: &mut Choices) -> Generator {
        let share = |generator: &Generator| generator.row().1 * usize::from(generator.suits(rules));
        let ticket = choose.below(Generator::ALL.iter().map(share).sum());
        let mut sold = 0;
        let winner = Generator::ALL.into_iter().find(|generator| {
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

    fn fill(self, draft: &mut Draft) {
        let last = draft.last;
        match self {
            Mix | Uniform | Sparse => {
                let count = draft.choose.within(0..=5);
                return terrain::scatter(draft, count);
            }
            NoWayUp => return terrain::no_way_up(draft),
            Walls => terrain::walls(draft),
            CrowdStart => {
                let width = terrain::crowd_width(draft);
                terrain::crowd(draft, 1..=width);
            }
            CrowdEnd => {
                let width = terrain::crowd_width(draft);
                terrain::crowd(draft, last + 1 - width..=last);
            }
            Planted if draft.choose.percent(10) => plant::plant_a_slow_start(draft),
            Planted => {
                match draft.choose.below(10) {
                    0..=5 => {}
                    _ if draft.has_short_ladders() => {}
                    6 => terrain::walls(draft),
                    _ => terrain::gate(draft),
                }
                plant::plant(draft);
            }
            Tight => {
                let turns = draft.choose.one_of(&[2, 3, 4, 6, 10, 16]);
                tighten::tighten(draft, turns);
            }
            Long if draft.rules.shares_squares() && draft.choose.percent(60) => terrain::mud(draft),
            Long => tighten::stall(draft),
            Wide => terrain::fan(draft),
            Detour => {
                match draft.choose.below(4) {
                    0 => {}
                    1 => terrain::gate(draft),
                    2 => terrain::walls(draft),
                    _ => {
                        terrain::gate(draft);
                        terrain::walls(draft);
                    }
                }
                tighten::detours(draft);
            }
        }
        let tightening = match self {
            Planted | Detour => 20,
            Walls | Wide => 75,
            _ => 40,
        };
        if draft.choose.percent(tightening) {
            let turns = draft.choose.within(1..=4);
            tighten::tighten(draft, turns);
        }
        // Boards with no way up all have one answer, so most are left to their own generator.
        if draft.choose.percent(85) {
            draft.reopen();
        }
        for add in [
            bystanders::echo,
            bystanders::converge,
            bystanders::chain,
            bystanders::lure,
        ] {
            if draft.choose.percent(22) {
                add(draft);
            }
        }
        if draft.choose.percent(50) {
            bystanders::pad(draft);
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

/// One seed's sequence of boards. Each is built in the memory of the one before.
pub struct Source {
    generator: Generator,
    rules: Rules,
    seed: u64,
    cap: Option<(usize, usize)>,
    bytes: [u8; MOST_BYTES],
    board: Option<Board>,
}

impl Source {
    pub fn new(generator: Generator, rules: Rules, seed: u64) -> Source {
        // Scrambled, so that the sequences of neighbouring seeds do not overlap.
        let seed = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Source {
            generator,
            rules,
            seed,
            cap: None,
            bytes: [0; _],
            board: None,
        }
    }

    /// Keeps to boards of this side, with at most this many jumps if the rules allow so few.
    pub(crate) fn capped(self, side: usize, jumps: usize) -> Source {
        let fewest = 2 * self.rules.jumps_of_a_kind().start();
        Source {
            cap: Some((side, jumps.max(fewest))),
            ..self
        }
    }

    pub fn nth(&mut self, index: u64) -> &Board {
        let needed = match (self.rules.shares_squares(), self.generator, self.cap) {
            (true, ..) => MOST_BYTES,
            (false, Uniform, None) => 136,
            (false, ..) => MOST_BYTES / 2,
        };
        let bytes = &mut self.bytes[..needed];
        Xoshiro256PlusPlus::seed_from_u64(self.seed.wrapping_add(index)).fill_bytes(bytes);
        let memory = self.board.take().map(Board::into_jumps).unwrap_or_default();
        let mut bytes = Unstructured::new(bytes);
        let board = self
            .generator
            .build(self.rules, Choices(&mut bytes), self.cap, memory);
        self.board.insert(board)
    }
}

#[cfg(test)]
mod tests;
