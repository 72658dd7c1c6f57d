//! Learns, from a few runs, which of a program's values are the squares of its search.
//!
//! Every search has a variable for the square that it rolls *from*, and hands on the squares that it
//! gets *to*: into a queue, to a recursive call, or as the key of a table. Each pair of candidates is
//! scored by how nearly its values make the moves of the game. No name is given any meaning.

use std::collections::BTreeMap;

use super::die_and_count::{learn_count, learn_die};
use super::log::{Kind, Site};
use super::roles::{Channel, Count, Frontier, Notation, Roles};
use super::run::{Run, Square, landings};
use super::score::{EVENTS, best, first_events, share};
use super::walk::{self, Walk};
use crate::board::DIE;

impl<'a> Roles<'a> {
    pub(super) fn learn(runs: &[Run<'a>]) -> Option<Roles<'a>> {
        let is_a_variable =
            |site: &Site| matches!(site.kind, Kind::Assign | Kind::Loop | Kind::Enter);
        let variables = channels(runs, is_a_variable);
        let notations = Notation::all(runs.first()?);
        let search_among = |channels: &[Channel<'a>]| {
            let searches = channels.iter().flat_map(|&from| {
                (notations.iter()).flat_map(move |&notation| searches_from(runs, from, notation))
            });
            let roles = best(searches)?.completed(runs, &variables);
            (roles.frontier != Frontier::Table || roles.holds_rolls(runs)).then_some(roles)
        };
        let is_firm = |roles: &Roles| {
            roles.frontier != Frontier::Table && (roles.die.is_some() || roles.count.is_some())
        };
        // Some read the front of their queue where they need it, and keep it in no variable.
        let read_in_place = || {
            let mut reads = channels(runs, |site| site.kind == Kind::Read);
            reads.retain(|read| read.index >= read.site.keys);
            search_among(&reads).filter(is_firm)
        };
        let roles = match search_among(&variables) {
            Some(roles) if is_firm(&roles) => roles,
            doubtful => read_in_place().or(doubtful)?,
        };
        // To start on square 0 looks like counting from 0, but for the squares where it jumps.
        let from_one = (roles.notation == Notation::FromZero).then(|| {
            let notation = Notation::FromOne;
            Roles {
                notation,
                ..roles.clone()
            }
            .completed(runs, &variables)
        });
        let is_better = |other: &Roles| other.jumps_taken(runs) > 2 + 4 * roles.jumps_taken(runs);
        Some(from_one.filter(is_better).unwrap_or(roles))
    }

    /// Learns the rest from its moves.
    fn completed(mut self, runs: &[Run<'a>], variables: &[Channel<'a>]) -> Roles<'a> {
        (self.jumps_late, self.die, self.count) = (false, None, None);
        self.jumps_late = jumps_late(&self.walks(runs));
        let walks = self.walks(runs);
        (self.die, self.count) = (learn_die(&walks, variables), learn_count(&walks));
        self
    }

    /// Whether its table has rolls in it, or is written through a pointer, which hides what it has.
    /// Any loop that fills a table makes some legal moves, and has some variable that goes up by one.
    fn holds_rolls(&self, runs: &[Run<'a>]) -> bool {
        let is_unseen = |to: &Channel| to.site.code.starts_with('&');
        matches!(self.count, Some((Count::Beside(_) | Count::Table(..), _)))
            || (self.to.iter().any(is_unseen) && self.jumps_taken(runs) > 0)
    }

    fn jumps_taken(&self, runs: &[Run<'a>]) -> usize {
        self.walks(runs).iter().map(Walk::jumps_taken).sum()
    }

    fn walks<'r>(&'r self, runs: &'r [Run<'a>]) -> Vec<Walk<'r, 'a>> {
        runs.iter()
            .map(|run| Walk::of_first(EVENTS, run, self))
            .collect()
    }
}

/// Those of these sites that are ever seen to hold a number.
fn channels<'a>(runs: &[Run<'a>], is_wanted: impl Fn(&Site) -> bool) -> Vec<Channel<'a>> {
    let mut found = BTreeMap::new();
    for event in runs
        .iter()
        .flat_map(first_events)
        .filter(|event| is_wanted(event.site))
    {
        for index in (0..event.values.len()).filter(|&index| event.number(index).is_some()) {
            found.insert(
                (event.site.id(), index),
                Channel {
                    site: event.site,
                    index,
                },
            );
        }
    }
    found.into_values().collect()
}

/// Whether a correct search, of any style, might go from one square to the other.
fn is_a_move(run: &Run, from: Square, to: Square) -> bool {
    let rolls_from = |from| landings(from).any(|landed| to == landed || to == run.leads_to(landed));
    match run.leads_to(from) {
        _ if !run.has(from) => false,
        end if end == from => rolls_from(from),
        end => to == end || rolls_from(end) || (rolls_from(from) && run.ends_a_jump(from)),
    }
}

#[derive(Clone, Copy, Default)]
struct Tally {
    all: usize,
    legal: usize,
    /// A bit for each face of the die that has been seen.
    faces: u8,
}

/// Each container that makes moves with this variable, scored.
fn searches_from<'a>(
    runs: &[Run<'a>],
    from: Channel<'a>,
    notation: Notation,
) -> Vec<(f64, Roles<'a>)> {
    let mut tallies: BTreeMap<(usize, usize), (&Site, Tally)> = BTreeMap::new();
    for run in runs {
        let events = first_events(run);
        for (at, visit) in walk::visit_of_each(events, from.site)
            .into_iter()
            .enumerate()
        {
            let event = &events[at];
            let hands_on = matches!(event.site.kind, Kind::Put | Kind::Store | Kind::Call);
            let Some(visit) = visit.filter(|_| hands_on && !run.is_idle[at]) else {
                continue;
            };
            let origin = notation
                .square(run, &events[visit], from.index)
                .unwrap_or(0);
            for index in 0..event.values.len() {
                let entry = tallies.entry((event.site.id(), index));
                let (_, tally) = entry.or_insert((event.site, Tally::default()));
                let to = notation.square(run, event, index).unwrap_or(0);
                // A die with too many faces is a mistake to be found, and no sign of other roles.
                let is_legal = is_a_move(run, origin, to);
                let is_too_far =
                    !is_legal && run.has(origin) && landings(origin + DIE as Square).contains(&to);
                tally.all += usize::from(!is_too_far);
                tally.legal += usize::from(is_legal);
                if is_legal && landings(origin).contains(&to) {
                    tally.faces |= 1 << (to - origin);
                }
            }
        }
    }
    let mut containers: BTreeMap<(&str, Kind, usize), Tally> = BTreeMap::new();
    for (&(_, index), (site, tally)) in &tallies {
        let sum = containers
            .entry((&site.table, site.kind, index))
            .or_default();
        *sum = Tally {
            all: sum.all + tally.all,
            legal: sum.legal + tally.legal,
            faces: sum.faces | tally.faces,
        };
    }
    // A counter that goes up by one makes legal moves too.
    containers.retain(|_, sum| sum.faces.count_ones() >= 2 && 5 * sum.legal > 2 * sum.all);
    containers.retain(|&(name, kind, _), _| {
        kind != Kind::Call || from.site.name == name || !runs[0].only_answers(name)
    });
    let search = |((name, kind, index), tally): ((&str, Kind, usize), Tally)| {
        let sites = runs[0]
            .sites
            .iter()
            .filter(|site| site.table == name && site.kind == kind);
        let to: Vec<Channel> = sites.map(|site| Channel { site, index }).collect();
        let frontier = match kind {
            Kind::Call if from.site.kind == Kind::Enter && from.site.name == name => {
                Frontier::Recursion
            }
            Kind::Store if index < to[0].site.keys => Frontier::Table,
            _ => Frontier::Queue,
        };
        let roles = Roles {
            notation,
            from,
            to,
            frontier,
            jumps_late: false,
            die: None,
            count: None,
        };
        let legal = share(tally.legal, tally.all);
        (
            legal * legal * flow(&roles.walks(runs)) * likelihood(&roles, &runs[0]),
            roles,
        )
    };
    containers
        .into_iter()
        .map(search)
        .filter(|(score, _)| *score > 0.05)
        .collect()
}

/// How nearly the squares that are handed on are those that are later rolled from.
fn flow(walks: &[Walk]) -> f64 {
    let visits = walks.iter().flat_map(|walk| &walk.visits);
    let fed = visits
        .clone()
        .filter(|visit| visit.arrival.is_some())
        .count();
    let moves = walks.iter().flat_map(|walk| &walk.moves);
    let taken = moves.clone().filter(|step| step.is_taken).count();
    let on_square_one = walks.iter().filter(|walk| walk.start() == Some(1)).count();
    // A variable that is set only once is fed too, by the first move.
    share(fed.saturating_sub(walks.len()), visits.count())
        * (0.3 + share(taken, moves.count()))
        * (1.0 + 0.1 * share(on_square_one, walks.len()))
}

/// A set of marks and a table of rolls get the same squares as the queue, so these tell it from them.
fn likelihood(roles: &Roles, run: &Run) -> f64 {
    let (container, from) = (roles.to[0].site, roles.from.site);
    let is_searched = |site: &Site| {
        matches!(site.kind, Kind::Contains | Kind::Lacks) && site.name == container.name
    };
    let is_beside = |to: &Channel| run.loop_around(to.site) == run.loop_around(from);
    let signs = [
        (roles.frontier == Frontier::Table, 0.5),
        (
            roles.frontier == Frontier::Queue && container.kind == Kind::Call,
            0.9,
        ),
        (
            roles.frontier == Frontier::Queue && container.kind == Kind::Store,
            0.85,
        ),
        (
            container.kind == Kind::Put && from.mentions(&container.name),
            1.2,
        ),
        (run.sites.iter().any(is_searched), 0.8),
        // The front of a queue may be read again for each roll.
        (
            from.kind == Kind::Read && roles.to.iter().any(is_beside),
            0.5,
        ),
    ];
    signs
        .iter()
        .filter(|sign| sign.0)
        .map(|sign| sign.1)
        .product()
}

/// Only a move that leaves the die's reach tells the two styles apart.
fn jumps_late(walks: &[Walk]) -> bool {
    let (mut early, mut late) = (0, 0);
    for walk in walks {
        for step in &walk.moves {
            let (run, from) = (walk.run, step.from);
            let end = run.leads_to(from);
            if landings(from).contains(&step.to) {
                continue;
            } else if landings(from).any(|landed| run.leads_to(landed) == step.to) {
                early += 1;
            } else if end != from && (step.to == end || landings(end).contains(&step.to)) {
                late += 1;
            } else if run.ends_a_jump(step.to) {
                // It takes its jumps as it rolls, though from the wrong squares.
                early += 1;
            }
        }
        late += walk
            .moves
            .iter()
            .filter(|step| step.is_jumped_on_taking)
            .count();
    }
    3 * late > early
}
