//! Blames the loop or the test that keeps a program from the next square of the best route.

use std::ops::Range;

use super::flaw::Inquiry;
use super::log::{Kind, Site};
use super::run::{Square, blame, blame_only, landings, rolls};
use super::walk::Move;
use crate::diagnose::Line;

impl Inquiry<'_, '_> {
    /// It visits a square of the best route in time, and gets no further along it.
    pub(super) fn off_course(&self, step: &Move, visit: usize) -> Option<Vec<Line>> {
        let (walk, run) = (self.walk, self.walk.run);
        let from = walk.place(step);
        let children = || (1..walk.moves.len()).filter(|&index| walk.moves[index].visit == visit);
        let gains = |square| run.to_go(square).map(|left| left + 1) == run.to_go(from);
        let is_miscounted = |&index: &usize| {
            let child = &walk.moves[index];
            child.is_legal && (child.cost == 0 || gains(walk.place(child)))
        };
        let skips_the_jump = |&index: &usize| step.has_yet_to_jump && !walk.moves[index].is_legal;
        if let Some(child) = children()
            .find(is_miscounted)
            .or(children().find(skips_the_jump))
        {
            return self.flaw(child);
        }
        let landed = landings(from).rfind(|&landed| gains(run.leads_to(landed)))?;
        let end = run.leads_to(landed);
        let fact = match end == landed {
            true => format!("From square {from}, the best route goes to {end}"),
            false => format!(
                "From square {from}, the best route takes the {}",
                run.jump_in_words(landed)
            ),
        };
        let Some(die) = walk.roles.die else {
            return self.overtaken(step);
        };
        let Some(last_roll) = walk.rolls_of(visit).next_back() else {
            return self.never_rolled_from(step, visit);
        };
        let tried = |square| {
            walk.rolls_of(visit)
                .find(|&roll| walk.rolls[roll].landed == square)
        };
        let Some(roll) = tried(landed).or(tried(end).filter(|_| die.pips.is_none())) else {
            // A neighbour that no roll leads to stands in place of the one that is missing.
            let is_illegal = |&index: &usize| die.has_jumped && !walk.moves[index].is_legal;
            if let Some(child) = children().find(is_illegal) {
                return self.flaw(child);
            }
            if let Some((_, edge)) = self.edges().min_by_key(|(start, _)| start.abs_diff(from)) {
                let text = format!("{fact}, and this line never puts that move into the graph.");
                return blame_only(edge.site, text);
            }
            let events = walk
                .events_of(visit, Some(last_roll))
                .filter(|&at| die.in_loop.encloses(self.site(at)));
            let leaves = |&at: &usize| {
                matches!(self.site(at).kind, Kind::Break | Kind::Return)
                    && run
                        .loop_around(self.site(at))
                        .is_some_and(|inner| inner.id() == die.in_loop.id())
            };
            let untried = format!("a roll of {}", landed - from);
            let Some(exit) = events.clone().find(leaves) else {
                let text = format!("{fact}, and this loop never tries {untried}.");
                let bound = self.low_bound(visit, from + 1..landed).map(|set| {
                    blame(
                        set,
                        format!("{fact}, and `{}` ends the rolls before that.", set.name),
                    )
                });
                return Some(
                    bound
                        .into_iter()
                        .chain([blame(die.in_loop, text)])
                        .collect(),
                );
            };
            let test = events
                .rev()
                .find(|&at| at < exit && self.site(at).kind == Kind::Test);
            let at = walk.rolls[last_roll].landed;
            let text = format!(
                "{fact}. But it leaves the loop here at square {at}, and never tries {untried}."
            );
            // To leave at the end of the board is right, so there only the test can be wrong.
            let is_the_test = at >= run.last || self.site(exit).kind == Kind::Return;
            return blame_only(
                self.site(test.filter(|_| is_the_test).unwrap_or(exit)),
                text,
            );
        };
        let is_illegal =
            |&index: &usize| walk.moves[index].roll == Some(roll) && !walk.moves[index].is_legal;
        if let Some(child) = children().find(is_illegal) {
            return self.flaw(child);
        }
        if let Some(lines) = self.misread(visit, Some(roll), landed) {
            return Some(lines);
        }
        if end == run.last && self.stop().is_some_and(|stop| stop.2 == Some(roll)) {
            return self.wrong_answer(step.depth + 1);
        }
        self.turned_away(step, visit, roll, &fact)
    }

    /// A variable that the loop over the die names, and that this visit has set to one of these squares.
    fn low_bound(&self, visit: usize, squares: Range<Square>) -> Option<&Site> {
        let (walk, in_loop) = (self.walk, self.walk.roles.die?.in_loop);
        let events = walk.events_of(visit, None).skip(1).map(|at| self.event(at));
        let mut before = events.take_while(|event| !in_loop.encloses(event.site));
        let set = before.find(|set| {
            let square = walk.roles.notation.square(walk.run, set, 0);
            let last_tried = walk
                .rolls_of(visit)
                .map(|roll| walk.rolls[roll].landed)
                .max();
            set.site.kind == Kind::Assign
                && in_loop.mentions(&set.site.name)
                && square == last_tried
                && square.is_some_and(|square| squares.contains(&square))
                && set.site.code.contains('+')
        });
        Some(set?.site)
    }

    fn never_rolled_from(&self, step: &Move, visit: usize) -> Option<Vec<Line>> {
        let (walk, run) = (self.walk, self.walk.run);
        if step.has_yet_to_jump
            && let Some(lines) = self.misread(visit, None, step.to)
        {
            return Some(lines);
        }
        let fact = format!(
            "It comes to square {} in {}, on the best route",
            step.to,
            rolls(step.depth)
        );
        let die = walk.roles.die?;
        let mut tests = walk.events_of(visit, None).filter(|&at| {
            self.site(at).kind == Kind::Test && self.site(at).span.start < die.in_loop.span.start
        });
        let is_after_the_take =
            |&at: &usize| self.site(at).span.start > walk.roles.from.site.span.start;
        let Some(test) = tests.rfind(is_after_the_take) else {
            return blame_only(
                die.in_loop,
                format!("{fact}, and this loop tries no roll from there."),
            );
        };
        if self.stop().is_some_and(|stop| stop.0 == test) {
            let text = format!(
                "{fact}, and this test ends the search there, with the answer {}.",
                run.answer?
            );
            return blame_only(self.site(test), text);
        }
        let line = blame(
            self.site(test),
            format!("{fact}, and this test stops it from going on."),
        );
        let is_a_finish =
            self.leads_to_the_answer(self.site(test)) && self.event(test).value() == Some(0);
        match is_a_finish {
            true => blame_only(
                die.in_loop,
                format!("{fact}, and this loop tries no roll from there."),
            ),
            false => self.with_the_cause_of(test, line, step, step.depth),
        }
    }

    /// The right roll is tried, and nothing comes of it.
    fn turned_away(&self, step: &Move, visit: usize, roll: usize, fact: &str) -> Option<Vec<Line>> {
        let (walk, run) = (self.walk, self.walk.run);
        let (die, end) = (walk.roles.die?, run.leads_to(walk.rolls[roll].landed));
        let events = walk.events_of(visit, Some(roll));
        if let Some(idle) = events.clone().find(|&at| {
            run.is_idle[at]
                && walk
                    .roles
                    .to
                    .iter()
                    .any(|to| to.site.id() == self.site(at).id())
        }) {
            let store = self.event(idle);
            let square = walk.roles.notation.key(run, store)?;
            let earlier = walk
                .moves
                .iter()
                .rfind(|other| other.to == square && other.event < idle);
            if let Some(flaw) = earlier.and_then(|other| other.first_flaw) {
                return self.flaw(flaw);
            }
            let text = format!(
                "{fact}, with roll number {}. This line leaves `{}` at {}.",
                step.depth + 1,
                store.cell(),
                store.values.last()?
            );
            return self
                .astray(visit, roll, square)
                .or(blame_only(store.site, text));
        }
        let is_of_the_roll =
            |site: &Site| die.in_loop.encloses(site) || run.loop_around(site).is_none();
        let tests =
            events.filter(|&at| self.site(at).kind == Kind::Test && is_of_the_roll(self.site(at)));
        let tests: Vec<usize> = tests
            .filter(|&at| {
                walk.roles
                    .to
                    .iter()
                    .any(|to| to.site.span.start > self.site(at).span.start)
            })
            .collect();
        let test = *tests
            .iter()
            .rfind(|&&test| self.mark_behind(test).is_some())
            .or(tests.last())?;
        let looked_up = self
            .lookups(test)
            .filter_map(|at| walk.roles.notation.key(run, self.event(at)));
        if let Some(lines) = looked_up
            .into_iter()
            .find_map(|square| self.astray(visit, roll, square))
        {
            return Some(lines);
        }
        let finish = tests
            .iter()
            .find(|&&at| self.leads_to_the_answer(self.site(at)));
        if let Some(&finish) = finish.filter(|_| end == run.last) {
            return blame_only(
                self.site(finish),
                format!("{fact}, and this test does not see that it has finished."),
            );
        }
        let line = blame(
            self.site(test),
            format!("{fact}, and this test turns it away."),
        );
        self.with_the_cause_of(test, line, step, step.depth + 1)
    }

    /// Whether a roll is made to end on this square, which is neither its landing nor its end.
    pub(super) fn astray(&self, visit: usize, roll: usize, square: Square) -> Option<Vec<Line>> {
        let (walk, landed) = (self.walk, self.walk.rolls[roll].landed);
        let from = walk.visits[visit].square;
        let end = walk.run.leads_to(landed);
        let origin = self.origin(visit, Some(roll), square)?;
        // The square that it rolls from is looked up for other reasons too.
        let goes_past_the_end = end != landed
            && self
                .origin(visit, Some(roll), end)
                .is_some_and(|at| at < origin);
        if [landed, end].contains(&square) || (square == from && !goes_past_the_end) {
            return None;
        }
        let text = format!(
            "From square {from} it arrives at {square}. {}",
            self.where_it_ends(landed)
        );
        blame_only(self.site(origin), text)
    }

    /// The lookups that a test has just made.
    fn lookups(&self, test: usize) -> impl Iterator<Item = usize> {
        let within = move |&at: &usize| {
            self.site(test).encloses(self.site(at)) && self.site(at).kind != Kind::Test
        };
        (0..test)
            .rev()
            .take_while(within)
            .filter(|&at| self.site(at).looks_up())
    }

    /// What the search itself wrote, of the things that a test looks at.
    fn mark_behind(&self, test: usize) -> Option<usize> {
        let walk = self.walk;
        let is_own_put = |&at: &usize| self.site(at).kind == Kind::Put;
        // Java's `seen.add(square)` is a test and a mark in one.
        let lookups = self
            .lookups(test)
            .chain(test.checked_sub(1).filter(is_own_put));
        let own_square = walk.during[test]
            .filter(|of| of.1.is_some())
            .map(|of| walk.visits[of.0].square);
        let of_others = lookups.filter(|&at| {
            own_square.is_none() || walk.roles.notation.key(walk.run, self.event(at)) != own_square
        });
        of_others
            .filter_map(|at| walk.run.writer(at))
            .find(|&at| walk.during[at].is_some())
    }

    /// Puts before a test's line whatever made it right to say no, and after it what it saw.
    fn with_the_cause_of(
        &self,
        test: usize,
        line: Line,
        step: &Move,
        due: i64,
    ) -> Option<Vec<Line>> {
        let walk = self.walk;
        let Some(mark) = self.mark_behind(test) else {
            return Some(vec![line]);
        };
        let ((visit, roll), event) = (walk.during[mark]?, self.event(mark));
        let square = walk.roles.notation.key(walk.run, event);
        let mut moves = walk.moves.iter().filter(|other| Some(other.to) == square);
        let marked_for = match roll {
            Some(_) => moves.find(|other| other.roll == roll),
            None => walk.visits[visit]
                .arrival
                .map(|arrival| &walk.moves[arrival]),
        };
        let wrote = match event.site.kind {
            Kind::Put => format!("It put {} in `{}`", event.values[0], event.site.name),
            _ => format!("It set `{}`", event.cell()),
        };
        let (mut lines, when) = match marked_for {
            Some(other) if other.event == step.event => {
                (Vec::new(), "on this very route".to_owned())
            }
            Some(Move {
                first_flaw: Some(flaw),
                ..
            }) => return self.flaw(*flaw),
            Some(other) if other.depth > due => (
                walk.back_from(step)
                    .find_map(|step| self.overtaken(step))
                    .unwrap_or_default(),
                format!("on a route of {}", rolls(other.depth)),
            ),
            _ if roll.is_some_and(|roll| Some(walk.rolls[roll].landed) == square)
                && square.is_some_and(|square| walk.run.starts_a_jump(square)) =>
            {
                (
                    Vec::new(),
                    "on a roll that only passed through that square".to_owned(),
                )
            }
            _ => (
                Vec::new(),
                format!("on a roll from square {}", walk.visits[visit].square),
            ),
        };
        lines.extend([line, blame(event.site, format!("{wrote} earlier, {when}."))]);
        Some(lines)
    }
}
