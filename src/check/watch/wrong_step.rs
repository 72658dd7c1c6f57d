//! Finds the step of a search that its wrong answer comes of.
//!
//! Correct programs do many harmless odd things, so not every odd step is blamed. An answer that is
//! too low rests on a route, and the first flaw of that route is its cause. For any other, the
//! program is followed along the best routes to the last point at which it was on course.

use super::flaw::Inquiry;
use super::log::{Kind, Site};
use super::roles::{Count, Frontier};
use super::run::{Square, blame, landings, rolls};
use super::walk::{Move, Walk};
use crate::diagnose::Line;

/// Whether the roles account for a right answer: it stays on course to within a roll of the end.
pub(super) fn holds(walk: &Walk) -> bool {
    let on_course = walk.moves.iter().filter(|step| walk.is_on_course(step));
    let reached = on_course.map(|step| step.depth).max();
    walk.run.best().is_none_or(|best| reached >= Some(best - 1))
}

impl<'a> Inquiry<'_, 'a> {
    pub(super) fn first_wrong_step(&self) -> Option<Vec<Line>> {
        let (walk, run) = (self.walk, self.walk.run);
        if walk.start()? != 1 {
            return self.flaw(0);
        }
        let is_too_low = run
            .answer
            .is_some_and(|answer| answer != -1 && run.best().is_none_or(|best| answer < best));
        if let Some(lines) = is_too_low.then(|| self.too_low()).flatten() {
            return Some(lines);
        }
        if run.best().is_none() {
            return self.no_way_up();
        }
        let visit_of = |index: usize| {
            let visits =
                (0..walk.visits.len()).filter(|&visit| walk.visits[visit].arrival == Some(index));
            visits
                .rev()
                .max_by_key(|&visit| walk.rolls_of(visit).count())
        };
        let on_course =
            (0..walk.moves.len()).filter(|&index| walk.is_on_course(&walk.moves[index]));
        let progress =
            |&index: &usize| (walk.moves[index].depth, !walk.moves[index].has_yet_to_jump);
        let furthest = on_course.clone().map(|index| progress(&index)).max()?;
        let furthest = on_course
            .filter(|index| progress(index) == furthest)
            .take(50);
        // A program may rightly pass over a square for a higher one, or for the same one again.
        let is_rolled_from =
            |visit: Option<usize>| visit.map(|visit| walk.rolls_of(visit).next().is_some());
        let (step, visit) = (furthest.map(|index| (&walk.moves[index], visit_of(index))))
            .max_by_key(|&(step, visit)| {
                (
                    step.to,
                    is_rolled_from(visit),
                    std::cmp::Reverse(step.event),
                )
            })?;

        let until = if walk.place(step) == run.last {
            None
        } else {
            visit
        };
        let until = until.map_or(run.events.len(), |visit| walk.visits[visit].event);
        if let Some(line) = self.overwritten(step, until) {
            return Some(vec![line]);
        }
        match visit {
            _ if walk.place(step) == run.last => self.missed_finish(step, visit),
            None => self.never_visited(step),
            Some(visit) => (self.held_as_text(step)).or_else(|| self.off_course(step, visit)),
        }
    }

    fn too_low(&self) -> Option<Vec<Line>> {
        let (walk, run) = (self.walk, self.walk.run);
        let stop = self.stop();
        let arrivals = walk
            .moves
            .iter()
            .filter(|step| walk.place(step) == run.last);
        let arrival =
            arrivals.min_by_key(|step| step.counted.map_or(step.depth, |(rolls, _)| rolls));
        let stopped_on =
            stop.and_then(|(_, visit, _)| Some(&walk.moves[walk.visits[visit].arrival?]));
        let end = stopped_on.or(arrival)?;
        if let Some(flaw) = end.first_flaw {
            return self.flaw(flaw);
        }
        let (Some((test, visit, roll)), Some(_)) = (stop, stopped_on) else {
            return self
                .overwritten(end, run.events.len())
                .map(|line| vec![line])
                .or_else(|| self.wrong_answer(end.depth));
        };
        let from = walk.place(end);
        let (square, depth) = match roll {
            None => (from, end.depth),
            Some(roll) => (run.leads_to(walk.rolls[roll].landed), end.depth + 1),
        };
        if let Some(line) = roll.and_then(|roll| self.impossible_roll(roll, from)) {
            return Some(vec![line]);
        }
        if square >= run.last {
            return self.wrong_answer(depth);
        }
        if let Some(roll) = roll {
            let landed = walk.rolls[roll].landed;
            let misread = self
                .jump_tables
                .behind_a_roll(walk, visit, Some(roll), landed);
            if let Some(lines) = misread.or_else(|| self.astray(visit, roll, run.last)) {
                return Some(lines);
            }
        }
        let left = match run.to_go(square) {
            Some(left) => format!("Square {} is still {} away.", run.last, rolls(left)),
            None => format!("From there, there is no way to {}.", run.last),
        };
        let text = format!(
            "This test ends the search on square {square}, after {}. {left}",
            rolls(depth)
        );
        Some(vec![blame(self.site(test), text)])
    }

    /// The test that ended the search, if one did, with its visit and its roll.
    fn stop(&self) -> Option<(usize, usize, Option<usize>)> {
        let walk = self.walk;
        let visit = walk.visits.len().checked_sub(1)?;
        let is_in_the_search = |&at: &usize| {
            let (site, from) = (self.site(at), walk.roles.from.site);
            let search = if from.kind == Kind::Assign {
                walk.run.loop_around(from)
            } else {
                Some(from)
            };
            site.kind == Kind::Test && search.is_some_and(|search| search.encloses(site))
        };
        let test = walk.events_of(visit, None).rfind(is_in_the_search)?;
        let (_, roll) = walk.during[test]?;
        let roll = roll.filter(|_| {
            walk.roles
                .die
                .is_some_and(|die| die.in_loop.encloses(self.site(test)))
        });
        let has_ended = self.event(test).value() == Some(1)
            && self.leads_to_the_answer(self.site(test))
            && walk.rolls_of(visit).next_back() <= roll
            && walk.roles.frontier != Frontier::Recursion;
        has_ended.then_some((test, visit, roll))
    }

    /// Whether what this test guards is an answer, or a way out of the whole search.
    fn leads_to_the_answer(&self, test: &Site) -> bool {
        let later = self
            .walk
            .run
            .sites
            .iter()
            .filter(|site| site.span.start >= test.span.end);
        let mut guarded = later.take_while(|site| {
            !matches!(site.kind, Kind::Test | Kind::Loop | Kind::Put | Kind::Enter)
        });
        let is_a_roll = self
            .walk
            .roles
            .die
            .is_some_and(|die| die.in_loop.encloses(test));
        guarded.any(|site| {
            site.line <= test.line + 3
                && match site.kind {
                    Kind::Return => self.walk.roles.frontier != Frontier::Recursion,
                    Kind::Print => true,
                    Kind::Break => !is_a_roll,
                    _ => false,
                }
        })
    }

    fn answer_site(&self) -> Option<&'a Site> {
        let since = self.walk.visits.last()?.event;
        Some(self.walk.run.answer_event(since)?.site)
    }

    fn no_way_up(&self) -> Option<Vec<Line>> {
        let (walk, run) = (self.walk, self.walk.run);
        if let Some(arrival) = walk.moves.iter().find(|step| step.to == run.last) {
            return self.flaw(arrival.first_flaw?);
        }
        let fact = format!(
            "There is no way to square {}, so the answer is -1.",
            run.last
        );
        Some(vec![match (self.answer_site(), run.answer) {
            (Some(site), Some(answer)) => {
                blame(site, format!("{fact} This line answers {answer}."))
            }
            (Some(site), None) => blame(site, format!("{fact} This line gives no number.")),
            (None, None) => blame(
                self.search_loop()?,
                format!("{fact} This loop ends, and no answer follows."),
            ),
            (None, Some(_)) => return None,
        }])
    }

    fn search_loop(&self) -> Option<&'a Site> {
        let run = self.walk.run;
        std::iter::successors(Some(self.walk.roles.from.site), |site| {
            run.loop_around(site)
        })
        .take_while(|site| self.seed().is_none_or(|seed| !site.encloses(seed)))
        .filter(|site| site.kind == Kind::Loop)
        .last()
    }

    /// It came to the last square by the rules, in so many rolls.
    fn wrong_answer(&self, depth: i64) -> Option<Vec<Line>> {
        let (walk, run) = (self.walk, self.walk.run);
        let fact = format!("It reaches square {} in {}", run.last, rolls(depth));
        let site = self.answer_site()?;
        let Some(answer) = run.answer else {
            return Some(vec![blame(
                site,
                format!("{fact}, but this line gives no number."),
            )]);
        };
        let mut lines = vec![blame(
            site,
            format!("{fact}, but this line answers {answer}."),
        )];
        match walk.roles.count {
            Some((Count::Beside(_), offset))
                if offset != 0
                    && answer == depth + offset
                    && walk.roles.frontier != Frontier::Table =>
            {
                let text =
                    format!("It starts its count at {offset}, before any roll has been made.");
                lines.insert(0, blame(self.seed()?, text));
            }
            Some(_) => {}
            None => {
                // A variable that is counted up far too often, or not often enough.
                let sets = run.events.iter().filter(|event| {
                    event.site.kind == Kind::Assign && site.mentions(&event.site.name)
                });
                let last = sets.clone().next_back().filter(|last| {
                    last.value()
                        .is_some_and(|value| value.abs_diff(answer) <= 1)
                });
                if let Some(last) = last.filter(|last| {
                    answer.abs_diff(depth) > 1 && run.loop_around(last.site).is_some()
                }) {
                    let text = format!(
                        "{fact}, and by then this line has taken `{}` to {}.",
                        last.site.name,
                        last.value()?
                    );
                    lines.insert(0, blame(last.site, text));
                }
            }
        }
        Some(lines)
    }

    fn missed_finish(&self, step: &Move, visit: Option<usize>) -> Option<Vec<Line>> {
        let walk = self.walk;
        let on_arrival = step
            .roll
            .into_iter()
            .flat_map(|roll| walk.events_of(step.visit, Some(roll)));
        let on_the_visit = visit
            .into_iter()
            .flat_map(|visit| walk.events_of(visit, None));
        let is_a_finish = |&at: &usize| {
            self.site(at).kind == Kind::Test && self.leads_to_the_answer(self.site(at))
        };
        let tests: Vec<usize> = on_arrival.chain(on_the_visit).filter(is_a_finish).collect();
        let is_noticed = tests.iter().any(|&at| self.event(at).value() == Some(1));
        match tests.first().filter(|_| !is_noticed) {
            Some(&test) => {
                let text = format!(
                    "It reaches square {} in {}, and this test does not see that it has finished.",
                    walk.run.last,
                    rolls(step.depth)
                );
                Some(vec![blame(self.site(test), text)])
            }
            None if visit.is_none() && self.stop().is_some() => self
                .overtaken(step)
                .or_else(|| self.wrong_answer(step.depth)),
            None => self.wrong_answer(step.depth),
        }
    }

    fn never_visited(&self, step: &Move) -> Option<Vec<Line>> {
        let (walk, square) = (self.walk, step.to);
        let fact = format!(
            "square {square} in {}, on the best route",
            rolls(step.depth)
        );
        if walk.roles.frontier == Frontier::Table {
            let passed = walk.visits.iter().any(|visit| visit.square == square);
            let site = if passed {
                self.site(step.event)
            } else {
                walk.roles.from.site
            };
            let text = match passed {
                true => format!(
                    "It gets to {fact}. But the loop on line {} has passed {square} already, and never comes back to it.",
                    walk.roles.from.site.line
                ),
                false => format!("It gets to {fact}, but never rolls from there."),
            };
            return Some(vec![blame(site, text)]);
        }
        if let Some(lines) = self.overtaken(step) {
            return Some(lines);
        }
        let text =
            format!("It has queued {fact}, but the search ends here before that is taken out.");
        let site = self
            .stop()
            .map(|(test, ..)| self.site(test))
            .or(self.search_loop())?;
        Some(vec![blame(site, text)])
    }

    /// Whether a square with more rolls is taken out while this one waits.
    fn overtaken(&self, step: &Move) -> Option<Vec<Line>> {
        let walk = self.walk;
        let later = walk.visits.iter().filter(|visit| visit.event > step.event);
        let later = later.filter_map(|visit| Some(&walk.moves[visit.arrival?]));
        let mut ahead = later.take_while(|other| other.event != step.event);
        let other = ahead
            .find(|other| other.depth > step.depth)
            .filter(|_| walk.roles.frontier == Frontier::Queue)?;
        let (ours, theirs) = (self.site(step.event), self.site(other.event));
        let (waits, goes) = (
            format!("{} ({})", step.to, rolls(step.depth)),
            format!("{} ({})", other.to, rolls(other.depth)),
        );
        let is_at_the_front = |site: &Site| {
            [
                "appendleft",
                "push_front",
                "emplace_front",
                "addFirst",
                "offerFirst",
                "unshift",
                "insert",
            ]
            .iter()
            .any(|word| site.mentions(word))
        };
        Some(vec![if step.cost == 0 {
            blame(
                ours,
                format!(
                    "It queues square {waits} behind {goes}. A jump costs no roll, so its end cannot wait at the back."
                ),
            )
        } else if is_at_the_front(theirs) {
            blame(
                theirs,
                format!(
                    "It queues square {goes} ahead of {waits}, so squares are not taken in order of their rolls."
                ),
            )
        } else {
            blame(
                walk.roles.from.site,
                format!(
                    "It takes out square {goes} while {waits} is still waiting, so squares are not taken in order of their rolls."
                ),
            )
        }])
    }

    /// It visits a square of the best route in time, and gets no further along it.
    fn off_course(&self, step: &Move, visit: usize) -> Option<Vec<Line>> {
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
        let die = walk.roles.die?;
        let Some(last_roll) = walk.rolls_of(visit).next_back() else {
            return self.never_rolled_from(step, visit);
        };
        let tried = |square| {
            walk.rolls_of(visit)
                .find(|&roll| walk.rolls[roll].landed == square)
        };
        let Some(roll) = tried(landed).or(tried(end).filter(|_| die.pips.is_none())) else {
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
            return Some(vec![match events.clone().find(leaves) {
                Some(exit) => {
                    let test = events
                        .rev()
                        .find(|&at| at < exit && self.site(at).kind == Kind::Test);
                    let text = format!(
                        "{fact}. But it leaves the loop here at square {}, and never tries {untried}.",
                        walk.rolls[last_roll].landed
                    );
                    blame(self.site(test.unwrap_or(exit)), text)
                }
                None => blame(
                    die.in_loop,
                    format!("{fact}, and this loop never tries {untried}."),
                ),
            }]);
        };
        let is_illegal =
            |&index: &usize| walk.moves[index].roll == Some(roll) && !walk.moves[index].is_legal;
        if let Some(child) = children().find(is_illegal) {
            return self.flaw(child);
        }
        if let Some(lines) = self
            .jump_tables
            .behind_a_roll(walk, visit, Some(roll), landed)
        {
            return Some(lines);
        }
        if end == run.last && self.stop().is_some_and(|stop| stop.2 == Some(roll)) {
            return self.wrong_answer(step.depth + 1);
        }
        self.turned_away(step, visit, roll, &fact)
    }

    fn never_rolled_from(&self, step: &Move, visit: usize) -> Option<Vec<Line>> {
        let (walk, run) = (self.walk, self.walk.run);
        if step.has_yet_to_jump
            && let Some(lines) = self.jump_tables.behind_a_roll(walk, visit, None, step.to)
        {
            return Some(lines);
        }
        let fact = format!(
            "It comes to square {} in {}, on the best route",
            step.to,
            rolls(step.depth)
        );
        let die = walk.roles.die?;
        let tests = walk.events_of(visit, None).filter(|&at| {
            self.site(at).kind == Kind::Test && self.site(at).span.start < die.in_loop.span.start
        });
        let is_after_the_take =
            |&at: &usize| self.site(at).span.start > walk.roles.from.site.span.start;
        let Some(test) = tests.filter(is_after_the_take).next_back() else {
            return Some(vec![blame(
                die.in_loop,
                format!("{fact}, and this loop tries no roll from there."),
            )]);
        };
        if self.stop().is_some_and(|stop| stop.0 == test) {
            let text = format!(
                "{fact}, and this test ends the search there, with the answer {}.",
                run.answer?
            );
            return Some(vec![blame(self.site(test), text)]);
        }
        let line = blame(
            self.site(test),
            format!("{fact}, and this test stops it from going on."),
        );
        let is_a_finish =
            self.leads_to_the_answer(self.site(test)) && self.event(test).value() == Some(0);
        match is_a_finish {
            true => Some(vec![blame(
                die.in_loop,
                format!("{fact}, and this loop tries no roll from there."),
            )]),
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
                .or(Some(vec![blame(store.site, text)]));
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
            return Some(vec![blame(
                self.site(finish),
                format!("{fact}, and this test does not see that it has finished."),
            )]);
        }
        let line = blame(
            self.site(test),
            format!("{fact}, and this test turns it away."),
        );
        self.with_the_cause_of(test, line, step, step.depth + 1)
    }

    /// Whether a roll is made to end on this square, which is neither its landing nor its end.
    fn astray(&self, visit: usize, roll: usize, square: Square) -> Option<Vec<Line>> {
        let (walk, landed) = (self.walk, self.walk.rolls[roll].landed);
        let from = walk.visits[visit].square;
        let is_astray = ![from, landed, walk.run.leads_to(landed)].contains(&square);
        let origin = self
            .origin(visit, Some(roll), square)
            .filter(|_| is_astray)?;
        let text = format!(
            "From square {from} it arrives at {square}. {}",
            self.where_it_ends(landed)
        );
        Some(vec![blame(self.site(origin), text)])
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
                self.overtaken(step).unwrap_or_default(),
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
