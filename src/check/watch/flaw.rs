//! Blames a move that breaks a rule or is miscounted.

use std::collections::BTreeMap;

use super::jump_table::{self, JumpTable};
use super::log::{Event, Kind, Site, Value, mentions};
use super::roles::{Count, Frontier};
use super::run::{Run, Square, blame, blame_only, landings, rolls};
use super::walk::{Move, Walk};
use crate::board::DIE;
use crate::diagnose::Line;

/// A walk on a board that the program gets wrong.
pub(super) struct Inquiry<'r, 'a> {
    pub(super) walk: &'r Walk<'r, 'a>,
    pub(super) jump_tables: BTreeMap<&'a str, JumpTable>,
}

impl<'r, 'a> Inquiry<'r, 'a> {
    pub(super) fn new(walk: &'r Walk<'r, 'a>, runs: &[Run<'a>]) -> Self {
        let jump_tables = jump_table::learn(runs, walk.roles.from.site);
        Inquiry { walk, jump_tables }
    }

    pub(super) fn event(&self, at: usize) -> &'r Event<'a> {
        &self.walk.run.events[at]
    }

    pub(super) fn site(&self, at: usize) -> &'a Site {
        self.event(at).site
    }

    /// What the program does with a square that it gets to.
    pub(super) fn hands_on(&self) -> &'static str {
        match self.walk.roles.frontier {
            Frontier::Queue => "queues",
            Frontier::Recursion | Frontier::Table => "goes on to",
        }
    }

    pub(super) fn flaw(&self, index: usize) -> Option<Vec<Line>> {
        let step = &self.walk.moves[index];
        let Some(parent) = step.parent.map(|parent| &self.walk.moves[parent]) else {
            let text = format!(
                "It rolls on from square {}, which it has never reached.",
                step.from
            );
            return match index {
                0 => self.wrong_start(),
                _ => blame_only(self.site(step.event), text),
            };
        };
        if step.is_legal {
            return self.miscount(step, parent);
        }
        (self.held_as_text(parent))
            .or_else(|| self.misread_in_a_move(step))
            .or_else(|| Some(self.illegal(step, parent)))
    }

    fn wrong_start(&self) -> Option<Vec<Line>> {
        let text = format!(
            "It starts on square {}, and the game starts on 1.",
            self.walk.start()?
        );
        blame_only(self.seed().unwrap_or(self.walk.roles.from.site), text)
    }

    /// The line that gives the search its first square.
    pub(super) fn seed(&self) -> Option<&'a Site> {
        let (roles, first) = (self.walk.roles, self.walk.visits.first()?.event);
        let sites = || (0..first).rev().map(|at| self.site(at));
        let sets = |site: &&Site| site.writes() || matches!(site.kind, Kind::Call | Kind::Assign);
        let is_taken_from = |site: &&Site| roles.from.site.mentions(&site.name);
        match roles.frontier {
            Frontier::Queue if roles.to[0].site.kind == Kind::Put => {
                sites().filter(sets).find(is_taken_from)
            }
            _ => None,
        }
        .or_else(|| {
            sites()
                .filter(sets)
                .find(|site| site.name == roles.to[0].site.name)
        })
    }

    /// Whether a roll is not added to this move's square, for being text.
    pub(super) fn held_as_text(&self, step: &Move) -> Option<Vec<Line>> {
        let (walk, event) = (self.walk, self.event(step.event));
        let held = *event.values.get(walk.roles.to[0].index)?;
        let visit = walk
            .visits
            .iter()
            .position(|visit| visit.square == step.to)?;
        let is_joined = |at: usize| {
            let mut values = self.event(at).values.iter();
            values.any(|value| matches!((held, value), (Value::Text(square), &Value::Text(joined)) if joined / 10 == square))
        };
        let crashes_there = matches!(held, Value::Text(_))
            && walk.run.answer.is_none()
            && visit + 1 == walk.visits.len();
        if !crashes_there && !walk.events_of(visit, None).any(is_joined) {
            return None;
        }
        let roll = if crashes_there {
            "cannot be added to it"
        } else {
            "is joined to it, and not added"
        };
        let text = format!(
            "It {} {held} as text, so the next roll {roll}.",
            self.hands_on()
        );
        let stored = (0..walk.visits[0].event).map(|at| self.event(at));
        let mut stored = stored
            .filter(|store| store.site.kind == Kind::Store && store.values.last() == Some(&held));
        let stored = stored.next_back().map(|store| {
            let text = format!(
                "It stores {held} in `{}` as text. A roll from there {roll}.",
                store.site.name
            );
            blame(store.site, text)
        });
        Some(
            stored
                .into_iter()
                .chain([blame(event.site, text)])
                .collect(),
        )
    }

    fn illegal(&self, step: &Move, parent: &Move) -> Vec<Line> {
        let (walk, run) = (self.walk, self.walk.run);
        let (from, to) = (walk.place(parent), step.to);
        let is_its_edge = |(start, edge): &(Square, &Event)| {
            *start == step.from && walk.roles.notation.square(run, edge, 0) == Some(to)
        };
        let site =
            (self.edges().find(is_its_edge)).map_or(self.site(step.event), |(_, edge)| edge.site);
        let deed = format!("From square {} it {} {to}", step.from, self.hands_on());
        let is_a_roll_from =
            |start| landings(start).any(|landed| [landed, run.leads_to(landed)].contains(&to));
        if parent.has_yet_to_jump && is_a_roll_from(parent.to) {
            let jump = run.jump_in_words(parent.to);
            return vec![blame(
                site,
                format!("{deed}, but it had to take the {jump} first."),
            )];
        }
        if let Some(line) = step.roll.and_then(|roll| self.impossible_roll(roll, from)) {
            return vec![line, blame(site, format!("{deed}."))];
        }
        let landed = step.roll.map(|roll| walk.rolls[roll].landed);
        if landings(from).contains(&to) && landed.is_none_or(|landed| landed == to) {
            let jump = run.jump_in_words(to);
            return vec![blame(
                site,
                format!("{deed}. The {jump} starts there, so nobody can stand on it."),
            )];
        }
        let why = match landed.filter(|landed| landings(from).contains(landed)) {
            Some(landed) => self.where_it_ends(landed),
            None if run.leads_to(step.from) == to && to != step.from => {
                "Only a roll onto a jump's start takes that jump.".to_owned()
            }
            None => "No roll leads there.".to_owned(),
        };
        let origin = self
            .origin(step.visit, step.roll, to)
            .filter(|&at| at < step.event);
        let origin = origin.map(|at| {
            blame(
                self.site(at),
                format!("From square {} it arrives at {to}. {why}", step.from),
            )
        });
        match origin {
            Some(origin) => vec![
                origin,
                blame(site, format!("It then {} {to}.", self.hands_on())),
            ],
            None => vec![blame(site, format!("{deed}. {why}"))],
        }
    }

    /// Each edge that is put into a graph before the search, if its rolls go over that graph, with the
    /// square that the edge leads from.
    pub(super) fn edges(&self) -> impl Iterator<Item = (Square, &'r Event<'a>)> {
        let (run, roles) = (self.walk.run, self.walk.roles);
        let mut latest: BTreeMap<&str, &Event> = BTreeMap::new();
        self.before().filter_map(move |event| {
            latest.insert(&event.site.name, event);
            let (graph, node) = event.site.name.split_once(['[', '('])?;
            let is_searched = roles.die?.in_loop.mentions(graph.trim_end_matches(".get"));
            let start = latest
                .values()
                .rfind(|set| mentions(node, &set.site.name))?;
            let from = roles.notation.square(run, start, 0)?;
            (event.site.kind == Kind::Put && is_searched).then_some((from, event))
        })
    }

    pub(super) fn where_it_ends(&self, landed: Square) -> String {
        let (run, end) = (self.walk.run, self.walk.run.leads_to(landed));
        match (end == landed, run.starts_a_jump(end)) {
            (true, _) => format!("The roll lands on {landed}, where no jump starts."),
            (false, false) => format!("The roll lands on {landed}, and its jump ends on {end}."),
            (false, true) => format!(
                "The roll lands on {landed}, and its jump ends on {end}. A second jump is not taken."
            ),
        }
    }

    pub(super) fn impossible_roll(&self, roll: usize, from: Square) -> Option<Line> {
        let (die, landed) = (self.walk.roles.die?, self.walk.rolls[roll].landed);
        let pips = landed - from;
        let is_a_die =
            die.pips.is_some() || (die.channel.site.kind == Kind::Loop && !die.has_jumped);
        let text = format!("From square {from} it tries a roll of {pips}. A die has 1 to {DIE}.");
        // It may roll from the start of a jump that it should have taken, which is another mistake.
        let origins = [from, self.walk.visits[self.walk.rolls[roll].visit].square];
        let is_possible = origins.iter().any(|&from| landings(from).contains(&landed));
        (is_a_die && !is_possible).then(|| blame(die.channel.site, text))
    }

    /// The event at which this square is first worked out, within one roll.
    pub(super) fn origin(
        &self,
        visit: usize,
        roll: Option<usize>,
        square: Square,
    ) -> Option<usize> {
        let walk = self.walk;
        walk.events_of(visit, Some(roll?)).find(|&at| {
            let event = self.event(at);
            matches!(event.site.kind, Kind::Assign | Kind::Return)
                && walk.roles.notation.square(walk.run, event, 0) == Some(square)
                && event.values.len() == 1
        })
    }

    fn miscount(&self, step: &Move, parent: &Move) -> Option<Vec<Line>> {
        let (counted, at) = step.counted?;
        if let Some(line) = self.overwritten(parent, step.event) {
            return Some(vec![line]);
        }
        let (count, _) = self.walk.roles.count?;
        let (to, depth) = (step.to, step.depth);
        // A count that goes into both a table and the queue is wrong in the first that gets it.
        let (run, notation) = (self.walk.run, self.walk.roles.notation);
        let stores_it = |&store: &usize| {
            let event = self.event(store);
            event.site.kind == Kind::Store
                && notation.key(run, event) == Some(to)
                && event.value() == Some(counted)
                && counted > 1
        };
        let stored = self.walk.events_of(step.visit, step.roll).find(stores_it);
        let at = stored.map_or(at, |stored| stored.min(at));
        let line = match count {
            _ if step.cost == 0 => blame(
                self.site(if matches!(count, Count::Variable(_)) {
                    step.event
                } else {
                    at
                }),
                format!(
                    "It counts {} for square {to}, after the {}. A jump costs no roll, so that should be {depth}.",
                    rolls(counted),
                    self.walk.run.jump_in_words(step.from)
                ),
            ),
            Count::Table(name, _) if parent.counted.is_none() && parent.parent.is_some() => blame(
                self.site(parent.event),
                format!(
                    "It {} {} without setting its rolls in `{name}`, so the count is lost there.",
                    self.hands_on(),
                    parent.to
                ),
            ),
            Count::Variable(name) => blame(
                self.site(at),
                format!(
                    "`{name}` is out of step: it makes square {to} {} from the start, by a route of {depth}.",
                    rolls(counted)
                ),
            ),
            _ => blame(
                self.site(at),
                format!(
                    "It counts {} for square {to}, which it reaches from {} with roll number {depth}.",
                    rolls(counted),
                    step.from
                ),
            ),
        };
        Some(vec![line])
    }

    /// The store that spoils the rolls which this move gave its square, before the event `until`.
    pub(super) fn overwritten(&self, step: &Move, until: usize) -> Option<Line> {
        let walk = self.walk;
        let (name, keys, offset) = match walk.roles.count? {
            (Count::Table(name, keys), offset) => (name, keys, offset),
            (Count::Beside(_), offset) if walk.roles.frontier == Frontier::Table => {
                (&walk.roles.to[0].site.name[..], walk.roles.notation, offset)
            }
            _ => return None,
        };
        let stores = (step.event + 1..until).map(|at| self.event(at));
        let mut stores = stores.filter(|store| {
            store.site.kind == Kind::Store
                && store.site.name == name
                && keys.key(walk.run, store) == Some(step.to)
        });
        let is_right = |store: &&Event| store.value() == Some(step.depth + offset);
        stores.clone().next_back().filter(|last| !is_right(last))?;
        let store = stores.find(|store| !is_right(store))?;
        let text = format!(
            "It had reached square {} in {}, and here it overwrites that with {}.",
            step.to,
            rolls(step.depth),
            store.value()? - offset
        );
        Some(blame(store.site, text))
    }
}
