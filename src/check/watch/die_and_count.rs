//! Learns which of a program's values are its die and its count of rolls, once its moves are known.

use std::collections::{BTreeSet, HashMap};

use super::log::Kind;
use super::roles::{Channel, Count, Die, Notation, Roles};
use super::run::landings;
use super::score::{EVENTS, best, commonest, share};
use super::walk::{Move, Walk};

/// The die is whatever foretells each move.
pub(super) fn learn_die<'a>(walks: &[Walk<'_, 'a>], variables: &[Channel<'a>]) -> Option<Die<'a>> {
    let (run, roles) = (walks[0].run, walks[0].roles);
    let others = variables
        .iter()
        .filter(|channel| channel.site.id() != roles.from.site.id());
    let dice = others.flat_map(|&channel| {
        let in_loop = match channel.site.kind {
            Kind::Loop => Some(channel.site),
            _ => run.loop_around(channel.site),
        };
        let in_loop = in_loop.filter(|in_loop| !in_loop.encloses(roles.from.site));
        [Some(0), Some(1), None].map(|pips| {
            Some(Die {
                channel,
                pips,
                in_loop: in_loop?,
                has_jumped: false,
            })
        })
    });
    let score =
        |die: Die<'a>| {
            let roles = Roles {
                die: Some(die),
                ..roles.clone()
            };
            let (mut agree, mut all, mut ends) = (0, 0, 0);
            // Some queue only the furthest plain square, once all the rolls have been tried.
            let is_after_the_loop = |walk: &Walk, step: &Move| {
                let site = walk.run.events[step.event].site;
                let search = walk.run.loop_around(site);
                site.span.start >= die.in_loop.span.end
                    && search.is_some_and(|outer| outer.encloses(die.in_loop))
            };
            for walk in walks {
                let walk = Walk::of_first(EVENTS, walk.run, &roles);
                for step in walk.moves.iter().filter(|step| {
                    step.is_legal && step.cost == 1 && !is_after_the_loop(&walk, step)
                }) {
                    let landed = step.roll.map(|roll| walk.rolls[roll].landed);
                    let both = landed.map(|landed| [landed, walk.run.leads_to(landed)]);
                    agree += usize::from(both.is_some_and(|both| both.contains(&step.to)));
                    let is_in_reach = landings(walk.run.leads_to(step.from))
                        .chain(landings(step.from))
                        .any(|near| near == step.to);
                    ends += usize::from(landed == Some(step.to) && !is_in_reach);
                    all += 1;
                }
            }
            // A loop's own variable is set before any test can turn the roll away.
            let is_first = if die.channel.site.kind == Kind::Loop {
                1.15
            } else {
                1.0
            };
            let die = Die {
                has_jumped: ends > 0,
                ..die
            };
            (share(agree, all) > 0.7).then_some((share(agree, all) * is_first, die))
        };
    best(dice.flatten().filter_map(score))
}

/// The count is whatever goes up by one with each roll.
pub(super) fn learn_count<'a>(walks: &[Walk<'_, 'a>]) -> Option<(Count<'a>, i64)> {
    let (run, roles) = (walks[0].run, walks[0].roles);
    let beside = (0..6)
        .filter(|&index| index != roles.to[0].index)
        .map(Count::Beside);
    let mut counts = BTreeSet::from_iter(beside);
    for site in run.sites {
        match site.kind {
            Kind::Store => counts.extend(
                Notation::all(run)
                    .iter()
                    .map(|&keys| Count::Table(&site.name, keys)),
            ),
            Kind::Assign | Kind::Loop
                if site.slots.len() == 1 && site.id() != roles.from.site.id() =>
            {
                counts.insert(Count::Variable(&site.name));
            }
            _ => {}
        }
    }
    let score = |count: Count<'a>| {
        let (mut steady, mut all) = (0, 0);
        let mut offsets = Vec::new();
        for walk in walks {
            let counted = walk.counts(count);
            // A table may be overwritten while a square waits, and the count goes on from that.
            let mut latest = HashMap::new();
            for (step, &own) in walk.moves.iter().zip(&counted) {
                latest.insert(step.to, own);
                match step.parent.filter(|&parent| parent > 0) {
                    _ if step.cost == 0 => {}
                    Some(parent) => {
                        let before = [counted[parent], latest.get(&step.from).copied().flatten()];
                        steady +=
                            usize::from(own.is_some_and(|own| before.contains(&Some(own - 1))));
                        all += 1;
                    }
                    None => offsets.extend(own.map(|own| own - 1)),
                }
            }
        }
        let (offset, _) = commonest(offsets)?;
        let is_direct = match count {
            Count::Beside(_) => 1.1,
            Count::Table(_, keys) if keys == roles.notation => 1.1,
            _ => 1.0,
        };
        (share(steady, all) > 0.55).then_some((share(steady, all) * is_direct, (count, offset)))
    };
    best(counts.into_iter().filter_map(score))
}
