//! Names the line of someone's program where it first goes wrong.
//!
//! 1. **Log.** `rewrite` makes a copy of the source that writes a `log`. Each of the `languages` is a
//!    query and a logger.
//! 2. **`learn` the `roles`** of its values from several boards, and so read a `run` as a `walk`.
//! 3. **Find the first wrong step** on the failing board. `findings` chooses the analysis.
//! 4. **Doubt it.** The copy must fail as the program does, and the roles must account for the boards
//!    that it gets right.
//!
//! Steps 2 and 3 see only events, and are the same for every language. The copy decides no verdict.

mod aliases;
mod die_and_count;
mod endless;
mod findings;
mod finish;
mod flaw;
mod jump_table;
mod languages;
mod learn;
mod leftovers;
mod log;
mod matrix;
mod misread;
mod off_course;
mod own_search;
mod prints;
mod rewrite;
mod roles;
mod rolls_table;
mod run;
mod score;
#[cfg(test)]
mod tests;
mod walk;
mod wrong_step;

use std::slice;

use super::program::{Copy, Program};
use crate::board::samples::samples;
use crate::diagnose::fit::varied;
use crate::diagnose::{Line, OwnSearch, Watched};
use crate::oracle::Failure;
use crate::{Board, Outcome, Rules, Verdict, reference};
use languages::Logger;
use log::Site;
use run::Run;

/// The lines of log after which a copy ends itself: on a board that only shows its roles, where it
/// runs away, and where it is to be followed to its answer.
const ROOM_FOR_A_LESSON: &str = "30000";
const ROOM_FOR_A_RUNAWAY: &str = "100000";
const ROOM_FOR_AN_ANSWER: &str = "1000000";

/// A program's copy, and what it did on the boards that show its roles.
pub(crate) struct Watcher {
    copy: Copy,
    sites: Vec<Site>,
    lessons: Vec<Logged>,
}

/// One run of the copy.
struct Logged {
    /// The last board of its input.
    board: Board,
    outcome: Outcome,
    log: String,
    is_cut: bool,
}

/// All that can be said of this failure from inside.
pub(crate) fn watch(program: &Program, watcher: Option<&Watcher>, failure: &Failure) -> Watched {
    let seen = watcher.and_then(|watcher| watcher.follow(failure));
    let (lines, search) = seen.unwrap_or_default();
    let source = program.source().map(|source| source.saved.clone());
    Watched {
        source: source.unwrap_or_default(),
        lines,
        search,
    }
}

impl Watcher {
    /// `None` for a command, a language that cannot be watched, or a copy that does not build.
    pub(crate) fn new(program: &Program) -> Option<Watcher> {
        let (source, language) = (
            program.source()?,
            languages::named(program.language_name())?,
        );
        let (text, sites) = rewrite::rewrite(&source.text, &source.tree, language);
        let copy = match &language.logger {
            Logger::Before(parts) => program.copy(parts.concat() + &text, None),
            Logger::After(logger) => program.copy(format!("{text}\n{logger}"), None),
            Logger::Preloaded(logger) => program.copy(text, Some(logger)),
        }?;
        let boards = lesson_boards(program.rules());
        let lessons = boards.filter_map(|board| Logged::of(&copy, &[board], ROOM_FOR_A_LESSON));
        Some(Watcher {
            lessons: lessons.collect(),
            copy,
            sites,
        })
    }

    fn follow(&self, failure: &Failure) -> Option<(Vec<Line>, Option<OwnSearch>)> {
        let (cases, verdict) = (&failure.cases[..], failure.verdict());
        let logged = Logged::of(&self.copy, cases, room_for(verdict))?;
        if cases.len() > 1 {
            let is_last = failure.index + 1 == cases.len() && logged.fails_as(failure);
            let last = slice::from_ref(failure.board());
            let alone = is_last.then(|| Logged::of(&self.copy, last, room_for(verdict)))??;
            let [alone, together] = [&alone, &logged].map(|logged| logged.run(&self.sites));
            let lines = leftovers::first_difference(&alone, &together, cases.len());
            return Some((lines?, None));
        }
        let all = [&logged].into_iter().chain(&self.lessons);
        let runs = || Vec::from_iter(all.map(|logged| logged.run(&self.sites)));
        logged
            .fails_as(failure)
            .then(|| findings::of(&runs(), verdict))
    }
}

fn room_for(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::WrongAnswer | Verdict::NoAnswer | Verdict::BadOutput => ROOM_FOR_AN_ANSWER,
        _ => ROOM_FOR_A_RUNAWAY,
    }
}

/// The first sample, and a few boards that have jumps enough to tell one role from another.
fn lesson_boards(rules: Rules) -> impl Iterator<Item = Board> {
    let is_telling = |board: &&Board| {
        let fewest_of_a_kind = board.ladders().len().min(board.snakes().len());
        (6..=10).contains(&board.side())
            && (3..=15).contains(&fewest_of_a_kind)
            && reference::expected(board) >= 4
    };
    let [sample, _] = samples(rules);
    let others = varied(rules).iter().filter(is_telling).take(4);
    [sample].into_iter().chain(others.cloned())
}

impl Logged {
    fn of(copy: &Copy, cases: &[Board], room: &'static str) -> Option<Logged> {
        let (mut outcomes, log) = copy.run(cases, ("LADDERDIFF_ROOM", room))?;
        Some(Logged {
            board: cases.last()?.clone(),
            outcome: outcomes.pop()?,
            is_cut: room.parse().is_ok_and(|room| log.lines().count() >= room),
            log,
        })
    }

    fn fails_as(&self, failure: &Failure) -> bool {
        let verdict = self.outcome.verdict(failure.expected);
        match failure.verdict() {
            own @ (Verdict::WrongAnswer | Verdict::NoAnswer | Verdict::BadOutput) => {
                !self.is_cut
                    && verdict == own
                    && self.outcome.last_number() == failure.outcome.last_number()
            }
            own => self.is_cut || verdict == own,
        }
    }

    fn run<'a>(&'a self, sites: &'a [Site]) -> Run<'a> {
        let answer = self.outcome.last_number().filter(|_| !self.is_cut);
        let events = log::events(&self.log, sites);
        Run::new(&self.board, sites, events, answer, self.is_cut)
    }
}
