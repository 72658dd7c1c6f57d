//! Finds the step of a search that its wrong answer comes of.
//!
//! Correct programs do many harmless odd things, so not every odd step is blamed. An answer that is
//! too low rests on a route, and the first flaw of that route is its cause. For any other, the
//! program is followed along the best routes to the last point at which it was on course.

use super::flaw::Inquiry;
use super::log::Site;
use super::roles::Frontier;
use super::run::{blame, blame_only, rolls};
use super::walk::{Move, Walk};
use crate::diagnose::Line;

/// Whether the roles account for a right answer: its moves are mostly legal, and make a route to
/// within a roll of the end. That route may have a flaw, since an answer can be right by luck.
pub(super) fn holds(walk: &Walk) -> bool {
    let is_as_rolled = |step: &Move| {
        step.roll
            .is_some_and(|roll| walk.rolls[roll].landed == step.to)
    };
    let legal = walk
        .moves
        .iter()
        .filter(|step| step.is_legal || is_as_rolled(step))
        .count();
    let reached = walk.moves.iter().map(|step| step.depth).max();
    let is_far_enough = walk.run.best().is_none_or(|best| reached >= Some(best - 1));
    is_far_enough && 5 * legal >= 3 * walk.moves.len()
}

impl Inquiry<'_, '_> {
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

        // A jump to the last square that is a move of its own has yet to be made.
        let moves_on = |visit| walk.moves[1..].iter().any(|next| next.visit == visit);
        let has_arrived =
            walk.place(step) == run.last && !(step.has_yet_to_jump && visit.is_some_and(moves_on));
        let until = visit.filter(|_| !has_arrived);
        let until = until.map_or(run.events.len(), |visit| walk.visits[visit].event);
        if let Some(line) = self.overwritten(step, until) {
            return Some(vec![line]);
        }
        match visit {
            _ if has_arrived => self.missed_finish(step, visit),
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
            let misread = self.misread(visit, Some(roll), landed);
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
        blame_only(self.site(test), text)
    }

    fn never_visited(&self, step: &Move) -> Option<Vec<Line>> {
        let (walk, square) = (self.walk, step.to);
        let fact = format!(
            "square {square} in {}, on the best route",
            rolls(step.depth)
        );
        if walk.roles.frontier == Frontier::Table {
            let pass = self.search_loops().next().unwrap_or(walk.roles.from.site);
            let line = match walk.visits.iter().any(|visit| visit.square == square) {
                true => format!(
                    "It gets to {fact}. But this loop has passed {square} already, and never comes back to it."
                ),
                false => format!("It gets to {fact}, but never rolls from there."),
            };
            let store = format!("It gives square {square} its rolls here.");
            if let Some(passes) = self.seed().and(self.search_loops().nth(1)) {
                let text = format!(
                    "It gets to {fact}, too late in its pass to roll from there. This loop then ends, and makes no further pass."
                );
                return Some(vec![
                    blame(passes, text),
                    blame(self.site(step.event), store),
                ]);
            }
            return Some(vec![blame(pass, line), blame(self.site(step.event), store)]);
        }
        if let Some(lines) = self.overtaken(step) {
            return Some(lines);
        }
        let text =
            format!("It has queued {fact}, but the search ends here before that is taken out.");
        let site = self
            .stop()
            .map(|(test, ..)| self.site(test))
            .or(self.search_loops().last())?;
        blame_only(site, text)
    }

    /// Whether a square with more rolls is taken out while this one waits.
    pub(super) fn overtaken(&self, step: &Move) -> Option<Vec<Line>> {
        let walk = self.walk;
        let later = walk.visits.iter().filter(|visit| visit.event > step.event);
        let later = later.filter_map(|visit| Some(&walk.moves[visit.arrival?]));
        let mut ahead = later.take_while(|other| other.event != step.event);
        let other = ahead
            .find(|other| other.depth > step.depth)
            .filter(|_| walk.roles.frontier == Frontier::Queue && step.parent.is_some())?;
        let ours = self.site(step.event);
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
        // A put at the front may have spoilt the order some rolls before that shows.
        let mut puts = walk
            .back_from(other)
            .map(|earlier| self.site(earlier.event));
        let pushed_ahead = puts.find(|site| is_at_the_front(site));
        Some(vec![if step.cost == 0 {
            blame(
                ours,
                format!(
                    "It queues square {waits} behind {goes}. A jump costs no roll, so its end cannot wait at the back."
                ),
            )
        } else if let Some(theirs) = pushed_ahead {
            blame(
                theirs,
                format!(
                    "It puts a square at the front here, and so takes out {goes} while {waits} is still waiting."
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
}
