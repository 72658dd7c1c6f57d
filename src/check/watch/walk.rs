//! A run, read in the light of its roles: the squares that it visited, the rolls that it tried from
//! each, and the moves that it handed on.

use std::collections::{HashMap, VecDeque};

use super::log::{Event, Kind, Site};
use super::roles::{Count, Frontier, Roles};
use super::run::{Run, Square, landings};

/// The program turns to a square, to roll from it.
pub(super) struct Visit {
    pub(super) event: usize,
    pub(super) square: Square,
    /// The move that brought it here.
    pub(super) arrival: Option<usize>,
}

/// One round of the loop over the die.
pub(super) struct Roll {
    pub(super) visit: usize,
    pub(super) landed: Square,
}

/// A square is queued, passed to a call, or given its rolls. Move 0 puts the player on the board.
#[derive(Clone, Default)]
pub(super) struct Move {
    pub(super) event: usize,
    pub(super) visit: usize,
    pub(super) roll: Option<usize>,
    pub(super) from: Square,
    pub(super) to: Square,
    /// The rolls so far by the program's own count, and the event that says so.
    pub(super) counted: Option<(i64, usize)>,

    /// The move before it on its route.
    pub(super) parent: Option<usize>,
    pub(super) is_legal: bool,
    /// 0 for a jump that is a move of its own.
    pub(super) cost: i64,
    /// Whether a jump starts here that the program has yet to take.
    pub(super) has_yet_to_jump: bool,
    /// What its route truly costs.
    pub(super) depth: i64,
    /// The first move of its route that is illegal or miscounted.
    pub(super) first_flaw: Option<usize>,

    /// Whether a visit has come of it, and whether that was to the end of its jump.
    pub(super) is_taken: bool,
    pub(super) is_jumped_on_taking: bool,
}

pub(super) struct Walk<'r, 'a> {
    pub(super) run: &'r Run<'a>,
    pub(super) roles: &'r Roles<'a>,
    pub(super) visits: Vec<Visit>,
    pub(super) rolls: Vec<Roll>,
    pub(super) moves: Vec<Move>,
    /// For each event, the visit and the roll that it is part of.
    pub(super) during: Vec<Option<(usize, Option<usize>)>>,
}

/// For each event, the one that began the visit that it is part of.
pub(super) fn visit_of_each(events: &[Event], from: &Site) -> Vec<Option<usize>> {
    let (mut current, mut callers) = (None, Vec::new());
    let owner = |(at, event): (usize, &Event)| {
        let is_recursive = from.kind == Kind::Enter && event.site.name == from.name;
        match event.site.kind {
            _ if event.site.id() == from.id() => current = Some(at),
            Kind::Call if is_recursive => callers.push(current),
            Kind::Back if is_recursive => current = callers.pop().flatten(),
            _ => {}
        }
        current
    };
    events.iter().enumerate().map(owner).collect()
}

impl<'r, 'a> Walk<'r, 'a> {
    pub(super) fn new(run: &'r Run<'a>, roles: &'r Roles<'a>) -> Self {
        Walk::of_first(usize::MAX, run, roles)
    }

    /// Reads no more than so many events.
    pub(super) fn of_first(events: usize, run: &'r Run<'a>, roles: &'r Roles<'a>) -> Self {
        let mut walk = Walk {
            run,
            roles,
            visits: Vec::new(),
            rolls: Vec::new(),
            moves: Vec::new(),
            during: Vec::new(),
        };
        walk.read(&run.events[..events.min(run.events.len())]);
        if let Some((count, offset)) = roles.count {
            let events = walk.count_events(count);
            for (step, at) in walk.moves.iter_mut().zip(events).skip(1) {
                step.counted =
                    at.and_then(|at| Some((count.in_event(&run.events[at])? - offset, at)));
            }
        }
        walk.link();
        walk
    }

    pub(super) fn start(&self) -> Option<Square> {
        self.visits.first().map(|visit| visit.square)
    }

    /// Where the player stands after this move.
    pub(super) fn place(&self, step: &Move) -> Square {
        if step.has_yet_to_jump {
            self.run.leads_to(step.to)
        } else {
            step.to
        }
    }

    /// The moves of the route that ends with this one, last first.
    pub(super) fn back_from<'w>(&'w self, end: &'w Move) -> impl Iterator<Item = &'w Move> {
        std::iter::successors(Some(end), |step| Some(&self.moves[step.parent?]))
    }

    /// Whether it is on a best route, and came there by the rules and on time.
    pub(super) fn is_on_course(&self, step: &Move) -> bool {
        let to_go = self.run.to_go(self.place(step));
        step.first_flaw.is_none()
            && to_go.is_some_and(|left| Some(step.depth + left) == self.run.best())
    }

    /// How many moves go to the end of a jump from its start, or from a roll onto that.
    pub(super) fn jumps_taken(&self) -> usize {
        let is_a_jump = |step: &&Move| {
            let start = step.roll.map_or(step.from, |roll| self.rolls[roll].landed);
            step.is_jumped_on_taking || (start != step.to && self.run.leads_to(start) == step.to)
        };
        self.moves.iter().filter(is_a_jump).count()
    }

    /// The events of a visit or, if one is given, of one roll in it.
    pub(super) fn events_of(
        &self,
        visit: usize,
        roll: Option<usize>,
    ) -> impl DoubleEndedIterator<Item = usize> + Clone {
        let is_part = move |&at: &usize| {
            self.during[at].is_some_and(|of| of.0 == visit && (roll.is_none() || of.1 == roll))
        };
        (self.visits[visit].event..self.during.len()).filter(is_part)
    }

    pub(super) fn rolls_of(&self, visit: usize) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..self.rolls.len()).filter(move |&roll| self.rolls[roll].visit == visit)
    }

    /// The number that this kind of count has for each move.
    pub(super) fn counts(&self, count: Count) -> Vec<Option<i64>> {
        let events = self.count_events(count).into_iter();
        events
            .map(|at| count.in_event(&self.run.events[at?]))
            .collect()
    }

    fn read(&mut self, events: &[Event]) {
        let (run, roles) = (self.run, self.roles);
        let square = |event, index| roles.notation.square(run, event, index);
        let around_the_die =
            (roles.die).and_then(|die| Some((run.loop_around(die.in_loop)?, die.in_loop)));
        // For the event that begins each visit: that visit, and its latest roll.
        let mut state: HashMap<usize, (usize, Option<usize>)> = HashMap::new();
        for (at, began) in visit_of_each(events, roles.from.site)
            .into_iter()
            .enumerate()
        {
            let event = &events[at];
            if began == Some(at) {
                let square = square(event, roles.from.index).unwrap_or(Square::from(i32::MIN));
                if self.visits.is_empty() {
                    self.moves.push(Move {
                        event: at,
                        from: square,
                        to: square,
                        ..Move::default()
                    });
                }
                state.insert(at, (self.visits.len(), None));
                self.visits.push(Visit {
                    event: at,
                    square,
                    arrival: None,
                });
            }
            let Some((visit, roll)) = began.and_then(|began| state.get_mut(&began)) else {
                self.during.push(None);
                continue;
            };
            let (visit, from) = (*visit, self.visits[*visit].square);
            if around_the_die.is_some_and(|(outer, inner)| {
                outer.encloses(event.site) && !inner.encloses(event.site)
            }) {
                *roll = None;
            }
            if let Some(die) = roles
                .die
                .filter(|die| die.channel.site.id() == event.site.id())
            {
                let stands = if roles.jumps_late {
                    run.leads_to(from)
                } else {
                    from
                };
                let landed = match die.pips {
                    Some(more) => event
                        .number(die.channel.index)
                        .map(|pips| stands + pips + more),
                    None => square(event, die.channel.index),
                };
                *roll = landed.map(|_| self.rolls.len());
                self.rolls
                    .extend(landed.map(|landed| Roll { visit, landed }));
            }
            let channel = roles
                .to
                .iter()
                .find(|to| to.site.id() == event.site.id() && !run.is_idle[at]);
            if let Some(to) = channel.and_then(|to| square(event, to.index)) {
                self.moves.push(Move {
                    event: at,
                    visit,
                    roll: *roll,
                    from,
                    to,
                    ..Move::default()
                });
            }
            self.during.push(Some((visit, *roll)));
        }
    }

    /// For each move, the event that holds its count.
    fn count_events(&self, count: Count) -> Vec<Option<usize>> {
        let events = &self.run.events[..self.during.len()];
        let named = |name| (0..events.len()).filter(move |&at| events[at].site.name == name);
        match count {
            Count::Beside(_) => self.moves.iter().map(|step| Some(step.event)).collect(),
            Count::Table(name, keys) => {
                let stores = named(name).filter(|&at| events[at].site.kind == Kind::Store);
                let mut nearest: HashMap<(usize, Square), Vec<usize>> = HashMap::new();
                for at in stores {
                    if let (Some((visit, _)), Some(key)) =
                        (self.during[at], keys.key(self.run, &events[at]))
                    {
                        nearest.entry((visit, key)).or_default().push(at);
                    }
                }
                let of_move = |step: &Move| {
                    let stores = nearest.get(&(step.visit, step.to))?.iter().copied();
                    stores.min_by_key(|at| at.abs_diff(step.event))
                };
                self.moves.iter().map(of_move).collect()
            }
            Count::Variable(name) => {
                let sets = named(name)
                    .filter(|&at| matches!(events[at].site.kind, Kind::Assign | Kind::Loop));
                let sets: Vec<usize> = sets.collect();
                let latest = |step: &Move| {
                    sets[..sets.partition_point(|&at| at < step.event)]
                        .last()
                        .copied()
                };
                self.moves.iter().map(latest).collect()
            }
        }
    }

    /// Finds the move that each visit came of, and so each move's route.
    fn link(&mut self) {
        let mut first_counts = vec![None; self.visits.len()];
        for step in self.moves.iter().rev() {
            first_counts[step.visit] = step
                .counted
                .map(|(rolls, _)| rolls)
                .or(first_counts[step.visit]);
        }
        let mut waiting: HashMap<Square, VecDeque<usize>> = HashMap::new();
        let mut latest: HashMap<Square, usize> = HashMap::new();
        let mut next_visit = 0;
        for index in 0..=self.moves.len() {
            let now = self.moves.get(index).map_or(usize::MAX, |step| step.event);
            while self
                .visits
                .get(next_visit)
                .is_some_and(|visit| visit.event < now)
            {
                let square = self.visits[next_visit].square;
                let arrival = self.take(&mut waiting, square, first_counts[next_visit]);
                self.visits[next_visit].arrival = arrival.or(latest.get(&square).copied());
                next_visit += 1;
            }
            if index < self.moves.len() {
                self.judge(index);
                let to = self.moves[index].to;
                latest.insert(to, index);
                let queue = waiting.entry(to).or_default();
                if self.roles.frontier != Frontier::Queue {
                    queue.clear();
                }
                queue.push_back(index);
            }
        }
    }

    /// Of the moves to a square, the one whose count the next move goes on from, or else the oldest.
    fn take(
        &mut self,
        waiting: &mut HashMap<Square, VecDeque<usize>>,
        square: Square,
        next_count: Option<i64>,
    ) -> Option<usize> {
        let has_any = |square: &Square| waiting.get(square).is_some_and(|queue| !queue.is_empty());
        let jumps = self
            .run
            .board
            .jumps()
            .iter()
            .filter(|jump| jump.end as Square == square);
        let starts = jumps
            .map(|jump| jump.start as Square)
            .filter(|_| self.roles.frontier != Frontier::Table);
        let queued_as = [square].into_iter().chain(starts).find(has_any)?;
        let queue = waiting.get_mut(&queued_as)?;
        let counted = |step: usize| self.moves[step].counted.map(|(rolls, _)| rolls);
        // A table has one count for a square, so a later move that raises it has only spoilt it.
        let is_a_table = matches!(self.roles.count, Some((Count::Table(..), _)));
        let leads_on = |&step: &usize| {
            counted(step).map(|rolls| rolls + 1) == next_count
                && !(is_a_table && counted(step) > counted(queue[0]))
        };
        let place = queue.iter().take(64).position(leads_on);
        let step = queue.remove(place.unwrap_or(0))?;
        self.moves[step].is_taken = true;
        self.moves[step].is_jumped_on_taking = queued_as != square;
        Some(step)
    }

    /// Holds a move to the rules, once its visit's arrival is known.
    fn judge(&mut self, index: usize) {
        let (run, mut step) = (self.run, self.moves[index].clone());
        step.parent = self.visits[step.visit].arrival.filter(|_| index > 0);
        let parent = step.parent.map(|parent| &self.moves[parent]);
        if let Some(parent) = parent {
            let stands = self.place(parent);
            let is_landing = landings(stands).contains(&step.to);
            let is_an_end = landings(stands).any(|landed| run.leads_to(landed) == step.to);
            let is_the_jump = parent.has_yet_to_jump && step.from == parent.to && step.to == stands;
            step.has_yet_to_jump =
                self.roles.jumps_late && is_landing && run.starts_a_jump(step.to);
            step.is_legal = run.has(stands) && (is_the_jump || is_an_end || step.has_yet_to_jump);
            step.cost = i64::from(!is_the_jump);
            step.depth = parent.depth + step.cost;
        }
        step.is_legal |= index == 0 && step.to == 1;
        let is_flawed =
            !step.is_legal || step.counted.is_some_and(|(rolls, _)| rolls != step.depth);
        step.first_flaw = parent
            .and_then(|parent| parent.first_flaw)
            .or(is_flawed.then_some(index));
        self.moves[index] = step;
    }
}

impl Count<'_> {
    fn in_event(self, event: &Event) -> Option<i64> {
        match self {
            Count::Beside(index) => event.number(index),
            Count::Table(..) | Count::Variable(_) => event.value(),
        }
    }
}
