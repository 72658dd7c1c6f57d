//! Blames the test for the finish, or the line that answers, where the search itself is right.

use super::flaw::Inquiry;
use super::log::{Event, Kind, Site};
use super::roles::{Count, Frontier};
use super::run::{blame, blame_only, rolls};
use super::walk::Move;
use crate::diagnose::Line;

impl<'a> Inquiry<'_, 'a> {
    /// The test that ended the search, if one did, with its visit and its roll.
    pub(super) fn stop(&self) -> Option<(usize, usize, Option<usize>)> {
        let walk = self.walk;
        let visit = walk.visits.len().checked_sub(1)?;
        let is_in_the_search = |&at: &usize| {
            let (site, from) = (self.site(at), walk.roles.from.site);
            let search = if matches!(from.kind, Kind::Assign | Kind::Read) {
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
    pub(super) fn leads_to_the_answer(&self, test: &Site) -> bool {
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
        Some(self.walk.run.answer_event(self.walk.roles.from.site)?.site)
    }

    pub(super) fn no_way_up(&self) -> Option<Vec<Line>> {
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
                self.search_loops().last()?,
                format!("{fact} This loop ends, and no answer follows."),
            ),
            (None, Some(_)) => return None,
        }])
    }

    /// The loops that lead it from square to square, innermost first.
    pub(super) fn search_loops(&self) -> impl Iterator<Item = &'a Site> {
        let (run, from, seed) = (self.walk.run, self.walk.roles.from.site, self.seed());
        let calls_it = |site: &&Site| site.kind == Kind::Call && site.name == from.name;
        let is_a_helper =
            from.kind == Kind::Enter && self.walk.roles.frontier != Frontier::Recursion;
        let call = run.sites.iter().find(calls_it).filter(|_| is_a_helper);
        std::iter::successors(call.or(Some(from)), |site| run.loop_around(site))
            .take_while(move |site| seed.is_none_or(|seed| !site.encloses(seed)))
            .filter(|site| site.kind == Kind::Loop)
    }

    /// It came to the last square by the rules, in so many rolls.
    pub(super) fn wrong_answer(&self, depth: i64) -> Option<Vec<Line>> {
        let (walk, run) = (self.walk, self.walk.run);
        let fact = format!("It reaches square {} in {}", run.last, rolls(depth));
        let site = self.answer_site()?;
        let Some(answer) = run.answer else {
            return blame_only(site, format!("{fact}, but this line gives no number."));
        };
        let line = blame(site, format!("{fact}, but this line answers {answer}."));
        let cause = match walk.roles.count {
            Some((Count::Beside(_), offset))
                if offset != 0
                    && answer == depth + offset
                    && walk.roles.frontier != Frontier::Table =>
            {
                let text =
                    format!("It starts its count at {offset}, before any roll has been made.");
                Some(blame(self.seed()?, text))
            }
            Some(_) => None,
            None => self.counter_out_of_step(site, &fact),
        };
        Some(cause.into_iter().chain([line]).collect())
    }

    /// For an answer that comes of a variable which does not keep in step with the rolls.
    fn counter_out_of_step(&self, answer: &Site, fact: &str) -> Option<Line> {
        let (run, from) = (self.walk.run, self.walk.roles.from.site);
        let search = self.search_loops().last()?;
        let counter = run.sites.iter().find(|site| {
            let counts = matches!(site.kind, Kind::Assign | Kind::Loop)
                && site.slots.len() == 1
                && site.code.contains('+');
            counts && search.encloses(site) && answer.mentions(&site.name)
        })?;
        let mut sets = run
            .events
            .iter()
            .filter(|event| event.site.name == counter.name);
        let (name, value) = (&counter.name, sets.next_back().and_then(Event::value)?);
        Some(
            match run
                .loop_around(from)
                .filter(|level| !level.encloses(counter))
            {
                Some(level) => blame(
                    level,
                    format!(
                        "{fact}, with `{name}` at {value}: this loop does not take out the squares of one roll, and no others."
                    ),
                ),
                None => blame(
                    counter,
                    format!("{fact}, and by then this line has taken `{name}` to {value}."),
                ),
            },
        )
    }

    pub(super) fn missed_finish(&self, step: &Move, visit: Option<usize>) -> Option<Vec<Line>> {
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
                blame_only(self.site(test), text)
            }
            None if visit.is_none() && self.stop().is_some() => self
                .overtaken(step)
                .or_else(|| self.wrong_answer(step.depth)),
            None => self.wrong_answer(step.depth),
        }
    }
}
