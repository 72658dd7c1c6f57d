//! One watched run: its board, what the program did, and what it should have done.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::log::{Event, Kind, Site, Value};
use crate::board::DIE;
use crate::board::judges::Format;
use crate::diagnose::Line;
use crate::reference::{Distances, FAR};
use crate::{Board, Jump};

/// Signed, since a program may believe in any square.
pub(super) type Square = i64;

pub(super) struct Run<'a> {
    pub(super) board: &'a Board,
    pub(super) sites: &'a [Site],
    pub(super) events: Vec<Event<'a>>,
    /// For each event, whether it is a store of the value that was there already.
    pub(super) is_idle: Vec<bool>,
    /// The last number that it printed or returned.
    pub(super) answer: Option<i64>,
    /// Whether it was stopped because the log was full.
    pub(super) is_cut: bool,
    pub(super) last: Square,
    pub(super) distances: Distances,
}

impl<'a> Run<'a> {
    pub(super) fn new(
        board: &'a Board,
        sites: &'a [Site],
        events: Vec<Event<'a>>,
        answer: Option<i64>,
        is_cut: bool,
    ) -> Run<'a> {
        let mut known: HashMap<(&str, &[Value]), Option<i64>> = HashMap::new();
        let is_idle = events.iter().map(|event| {
            let has_a_value = event.values.len() > event.key().len();
            matches!(event.site.kind, Kind::Store | Kind::Read)
                && has_a_value
                && known.insert((&event.site.name, event.key()), event.value())
                    == Some(event.value())
                && event.site.kind == Kind::Store
        });
        Run {
            is_idle: is_idle.collect(),
            last: board.last_square() as Square,
            distances: Distances::of(board),
            board,
            sites,
            events,
            answer,
            is_cut,
        }
    }

    pub(super) fn is_a_matrix(&self) -> bool {
        self.board.rules().judge().format == Format::Matrix
    }

    pub(super) fn has(&self, square: Square) -> bool {
        (1..=self.last).contains(&square)
    }

    /// The right answer, if there is a way up.
    pub(super) fn best(&self) -> Option<i64> {
        self.to_go(1)
    }

    pub(super) fn is_right(&self) -> bool {
        self.answer == Some(self.best().unwrap_or(-1))
    }

    /// The fewest rolls from this square to the last.
    pub(super) fn to_go(&self, square: Square) -> Option<i64> {
        let rolls = self
            .has(square)
            .then(|| self.distances.to_go(square as usize))?;
        (rolls < FAR).then_some(rolls as i64)
    }

    /// Where a roll onto this square ends.
    pub(super) fn leads_to(&self, square: Square) -> Square {
        match self.has(square) {
            true => self.distances.leads_to(square as usize) as Square,
            false => square,
        }
    }

    pub(super) fn starts_a_jump(&self, square: Square) -> bool {
        self.leads_to(square) != square
    }

    pub(super) fn ends_a_jump(&self, square: Square) -> bool {
        (self.board.jumps().iter()).any(|jump| jump.end as Square == square)
    }

    /// As in "ladder 2→89".
    pub(super) fn jump_in_words(&self, start: Square) -> String {
        let jump = Jump::new(start as usize, self.leads_to(start) as usize);
        format!("{} {jump}", jump.kind())
    }

    /// Where this site's events are in the log.
    pub(super) fn places_of(&self, site: &Site) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.events.len()).filter(|&at| self.events[at].site.id() == site.id())
    }

    /// The last store or put, before this lookup, of what it looks up.
    pub(super) fn writer(&self, lookup: usize) -> Option<usize> {
        let wrote = |&at: &usize| {
            let event = &self.events[at];
            event.site.writes() && event.shares_a_cell_with(&self.events[lookup])
        };
        (0..lookup).rev().find(wrote)
    }

    /// The return or the print that the answer comes from. `search` is in the function that searches,
    /// and a number which that returns is not the doing of a line that passes it on.
    pub(super) fn answer_event(&self, search: &Site) -> Option<&Event<'a>> {
        let function = |site: &Site| self.around(Kind::Enter, site).map(Site::id);
        let last_step = self.places_of(search).next_back()?;
        let gives = |event: &&Event| matches!(event.site.kind, Kind::Return | Kind::Print);
        let all = self.events[last_step..].iter().filter(gives);
        let has_it = |event: &&Event| self.answer.is_some_and(|answer| event.has(answer));
        let is_its_own = |event: &&Event| function(event.site) == function(search);
        let own = all.clone().rfind(is_its_own).filter(has_it);
        own.or(all.clone().rfind(has_it))
            .or(all.clone().next_back())
    }

    /// Whether the function of this name returns something, and keeps nothing of what it is given.
    pub(super) fn only_answers(&self, function: &str) -> bool {
        let is_inside = |site: &&Site| {
            self.around(Kind::Enter, site)
                .is_some_and(|own| own.name == function)
        };
        let mut inside = self.sites.iter().filter(is_inside);
        !inside.clone().any(Site::writes)
            && inside.any(|site| site.kind == Kind::Return && !site.parts.is_empty())
    }

    /// The innermost site of this kind that holds this one, or is it.
    fn around(&self, kind: Kind, site: &Site) -> Option<&'a Site> {
        let mut sites = self.sites.iter();
        sites.rfind(|other| other.kind == kind && other.encloses(site))
    }

    /// The innermost loop that this site is in.
    pub(super) fn loop_around(&self, site: &Site) -> Option<&'a Site> {
        let is_around = |other: &&Site| {
            other.kind == Kind::Loop && other.encloses(site) && other.span != site.span
        };
        self.sites.iter().rfind(is_around)
    }
}

/// The squares that a roll from here can land on, were the board long enough.
pub(super) fn landings(from: Square) -> RangeInclusive<Square> {
    from + 1..=from + DIE as Square
}

/// As in "3 rolls". A program's count may be negative.
pub(super) fn rolls(count: i64) -> String {
    format!("{count} roll{}", if count == 1 { "" } else { "s" })
}

/// A finding that names one line.
pub(super) fn blame_only(site: &Site, text: String) -> Option<Vec<Line>> {
    Some(vec![blame(site, text)])
}

pub(super) fn blame(site: &Site, text: String) -> Line {
    Line {
        number: site.line,
        text,
    }
}
