//! The steps that each generator takes, and how often.

use super::builder::Builder;
use super::decisions::Decisions;
use super::generator::Generator::{self, *};
use super::{neutral, patterns, plant, tighten, uniform};
use crate::board::{Board, Jump, Rules};
use crate::reference::{Routes, WORDS};

/// Makes one board, whose jumps reuse `memory`. `cap` is a side to use and the most jumps to place.
pub(super) fn build(
    generator: Generator,
    rules: Rules,
    mut choose: Decisions,
    cap: Option<(usize, usize)>,
    memory: Vec<Jump>,
) -> Board {
    let generator = match generator {
        Mix => by_weight(rules, &mut choose),
        named => named,
    };
    let generator = match (generator, cap) {
        (Uniform, None) => return uniform::uniform(choose, rules, memory),
        (Uniform | NoWayUp, Some(_)) => Walls,
        _ => generator,
    };
    let (side, most) = cap.unwrap_or_else(|| (side(generator, rules, &mut choose), usize::MAX));
    match side * side {
        ..128 => build_in::<2>(generator, rules, choose, (side, most), memory),
        _ => build_in::<WORDS>(generator, rules, choose, (side, most), memory),
    }
}

/// The same, with sets of squares that take `W` words.
fn build_in<const W: usize>(
    generator: Generator,
    rules: Rules,
    choose: Decisions,
    (side, most): (usize, usize),
    memory: Vec<Jump>,
) -> Board {
    let mut routes = Routes::<W>::unmeasured();
    let mut builder = Builder::new(choose, rules, side, most, memory, &mut routes);
    fill(generator, &mut builder);
    builder.finish()
}

/// One generator of the mix.
fn by_weight(rules: Rules, choose: &mut Decisions) -> Generator {
    let drawn = choose.below(Generator::ALL.iter().map(|kind| kind.weight(rules)).sum());
    let mut total = 0;
    let chosen = Generator::ALL.iter().find(|generator| {
        total += generator.weight(rules);
        total > drawn
    });
    chosen.copied().unwrap_or(Uniform)
}

/// Small sides make coincidences likely, and the largest overflows arrays of a fixed size.
fn side(generator: Generator, rules: Rules, choose: &mut Decisions) -> usize {
    let (least, most) = rules.sides().into_inner();
    // A wall needs six squares between the first and the last.
    let least = least.max(if generator == NoWayUp { 3 } else { 0 });
    match choose.below(10) {
        0..=3 => choose.within(least..=most.min(6)),
        4..=7 => choose.within(least..=most),
        _ => most,
    }
}

fn fill<const W: usize>(generator: Generator, builder: &mut Builder<W>) {
    let last = builder.last;
    match generator {
        Mix | Uniform | Sparse => {
            let count = builder.choose.within(0..=5);
            return patterns::scatter(builder, count);
        }
        NoWayUp => return patterns::no_way_up(builder),
        Walls => patterns::walls(builder),
        CrowdStart => {
            let width = patterns::crowd_width(builder);
            patterns::crowd(builder, 1..=width);
        }
        CrowdEnd => {
            let width = patterns::crowd_width(builder);
            patterns::crowd(builder, last + 1 - width..=last);
        }
        Planted if builder.choose.percent(10) => plant::plant_a_slow_start(builder),
        Planted => {
            match builder.choose.below(10) {
                0..=5 => {}
                _ if builder.has_short_ladders() => {}
                6 => patterns::walls(builder),
                _ => patterns::wall_before_the_goal(builder),
            }
            plant::plant(builder);
        }
        Tight => {
            let turns = builder.choose.one_of(&[2, 3, 4, 6, 10, 16]);
            tighten::tighten(builder, turns);
        }
        Long if builder.shares_squares() && builder.choose.percent(60) => {
            patterns::slow_stretch(builder)
        }
        Long => tighten::lengthen(builder),
        Wide => patterns::fan(builder),
        Detour => {
            match builder.choose.below(5) {
                0 => {}
                1 => patterns::wall_before_the_goal(builder),
                2 => patterns::walls(builder),
                3 => patterns::wall_in_the_middle(builder),
                _ => {
                    patterns::wall_before_the_goal(builder);
                    patterns::walls(builder);
                }
            }
            tighten::detours(builder);
        }
    }
    optional_steps(generator, builder);
}

/// The steps that most generators end with. Each is switched on or off for this board.
fn optional_steps<const W: usize>(generator: Generator, builder: &mut Builder<W>) {
    let tightening = match generator {
        Planted | Detour => 20,
        Walls | Wide => 75,
        _ => 40,
    };
    if builder.choose.percent(tightening) {
        let turns = builder.choose.within(1..=4);
        tighten::tighten(builder, turns);
    }
    // Boards with no way up all have one answer, so most are left to their own generator.
    if builder.choose.percent(85) {
        builder.reopen();
    }
    for add in [
        neutral::parallel_jumps,
        neutral::nearby_jumps,
        neutral::chain,
        neutral::slower_ways_in,
        neutral::decoy_ladders,
    ] {
        if builder.choose.percent(22) {
            add(builder);
        }
    }
    if builder.choose.percent(50) {
        neutral::pad(builder);
    }
    if builder.shares_squares() && builder.choose.percent(6) {
        neutral::many_to_one(builder);
    }
}
