//! What the index says: every solver that the folder knows of, in groups.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use askama::Template;

use super::identity::{Identity, Key, labels};
use super::names;
use super::record::{Record, rules_titled};
use super::status::{Note, Status};
use crate::catalogue::{self, Entry};
use crate::report::draw::thumbnail;
use crate::report::words;
use crate::text::{counted, cut_short, one_line};
use crate::{Board, attempts};

/// It displays as the HTML page.
#[derive(Template)]
#[template(path = "index.html", config = "src/report/askama.toml")]
pub(super) struct Index {
    /// Each has a title and an introduction.
    pub(super) parts: Vec<(&'static str, String, Vec<Group>)>,
}

/// A title, and the solvers under it.
type Group = (String, Vec<Card>);

/// One solver.
pub(super) struct Card {
    pub(super) title: String,
    /// The name of its report, if it has one.
    pub(super) page: Option<String>,
    /// The board that it fails on, unless that is out of date.
    pub(super) board: Option<Board>,
    pub(super) lines: Vec<String>,
    /// What the compiler said, or why it was refused.
    pub(super) output: Option<String>,
}

/// What the folder knows of one solver.
#[derive(Default)]
struct Known {
    who: Identity,
    record: Option<Record>,
    statuses: Vec<Status>,
    warnings: Vec<String>,
}

impl Index {
    pub(super) const TITLE: &str = "Where snakes-and-ladders solvers go wrong";
    pub(super) const GAME: &str = "In snakes and ladders you start on square 1 and roll a die: land \
        on a ladder's foot and you climb it, land on a snake's head and you slide down. If you could \
        choose every roll, how few would take you to the last square? Each solver here tries to \
        answer that, and was run beside a correct one on many boards.";
    pub(super) const WORDS: &str = "A jump is a snake or a ladder. \
        An answer of -1 means that there is no way to the last square. A \
        solver \"runs away\" when its search never ends, or its queue of squares to visit outgrows \
        the 512 MB that a judge allows. Baekjoon, HackerRank and LeetCode are the judges: web sites \
        that set this problem, each with its own rules for boards.";
    const ATTEMPTS: &str = "These come from two blog posts on the problem. Each failure is shrunk \
        to the smallest board that we can find, and its report shows the flawed line. \
        Uniform boards are plain random ones, not made to find flaws.";
    const OTHERS: &str = "Most are made to show a common mistake.";

    pub(super) fn new(folder: &Path, records: Vec<Record>, notes: Vec<Note>) -> Index {
        let mut all: BTreeMap<Key, Known> = BTreeMap::new();
        for record in records {
            let known = all.entry(record.who.key()).or_default();
            known.who = record.who.clone();
            known.statuses = Vec::from_iter(record.since.clone());
            known.record = Some(record);
        }
        for note in notes {
            let known = all.entry(note.who.key()).or_default();
            known.statuses.retain(|_| note.who.is_built_in());
            known.statuses.push(note.status);
            (known.who, known.warnings) = (note.who, note.warnings);
        }
        let place = |known: &Known| {
            (attempts::ALL.iter()).position(|attempt| attempt.name == known.who.name)
        };
        let (built_in, programs): (Vec<_>, Vec<_>) =
            all.into_values().partition(|known| known.who.is_built_in());
        let (mut ports, others): (Vec<_>, Vec<_>) =
            (built_in.into_iter()).partition(|known| place(known).is_some());
        ports.sort_by_key(place);

        let count = counted(programs.len(), "program");
        let mut index = Index { parts: Vec::new() };
        index.add(
            "Your programs",
            &format!("{count}, by what is known of each."),
            of_programs(folder, &programs),
        );
        index.add("The attempts", Index::ATTEMPTS, of_built_in(folder, &ports));
        index.add(
            "Other built-in solvers",
            Index::OTHERS,
            of_built_in(folder, &others),
        );
        index
    }

    fn add(&mut self, title: &'static str, introduction: &str, groups: Vec<Group>) {
        if !groups.is_empty() {
            self.parts.push((title, introduction.to_owned(), groups));
        }
    }
}

/// A group's rank, and its title.
type Heading = (u8, String);

/// By rank, and then the largest first.
fn grouped(cards: impl Iterator<Item = (Heading, Card)>) -> Vec<Group> {
    let mut groups: BTreeMap<Heading, Vec<Card>> = BTreeMap::new();
    for (heading, card) in cards {
        groups.entry(heading).or_default().push(card);
    }
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|((rank, _), cards)| (*rank, Reverse(cards.len())));
    Vec::from_iter(groups.into_iter().map(|((_, title), cards)| (title, cards)))
}

fn of_built_in(folder: &Path, solvers: &[Known]) -> Vec<Group> {
    grouped(solvers.iter().map(|known| {
        let entry = catalogue::find(&known.who.name);
        let is_sound_there = |status: &Status| {
            let rules = status.rules().and_then(rules_titled);
            (entry.zip(rules)).is_some_and(|(entry, rules)| entry.is_sound(rules))
        };
        let (rank, title) = match known.record {
            Some(_) => (0, "Flawed"),
            None if known.statuses.iter().all(is_sound_there) => (2, "Sound under these rules"),
            None => (1, "Flawed, but with no report here"),
        };
        let idea = |entry: &Entry| match entry.attempt().map(|attempt| &attempt.about) {
            Some(about) if about.is_reconstruction => {
                format!("{} (Our reconstruction.)", about.idea)
            }
            Some(about) => about.idea.to_owned(),
            None => format!("{}.", entry.summary()),
        };
        let mut card = known.card(&known.who.name, Vec::from_iter(entry.map(idea)));
        card.page = card
            .page
            .or_else(|| names::of_sound_page(folder, &known.who.name));
        ((rank, title.to_owned()), card)
    }))
}

/// A program with several mistakes goes under the commonest, and its card names the others.
fn of_programs(folder: &Path, programs: &[Known]) -> Vec<Group> {
    let mistakes = |known: &Known| known.failure().map_or(Vec::new(), Record::mistakes);
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for mistake in programs.iter().flat_map(mistakes) {
        *counts.entry(mistake.name()).or_default() += 1;
    }
    let in_words = |mistake: &Entry| format!("{}: {}", mistake.name(), mistake.summary());
    let labels = labels(programs.iter().map(|known| &known.who));
    let mut groups = grouped(programs.iter().zip(labels).map(|(known, label)| {
        let mut mistakes = mistakes(known);
        mistakes.sort_by_key(|mistake| (Reverse(counts[mistake.name()]), mistake.name()));
        let name = &known.who.name;
        let mut lines = Vec::from_iter((!label.ends_with(name)).then(|| words::name(name, 200)));
        if known.who.is_gone(folder) {
            lines.push("Its file is no longer there.".to_owned());
        }
        let mut mistakes = mistakes.into_iter().map(in_words);
        let heading = (mistakes.next()).map_or_else(|| known.heading(), |title| (0, title));
        lines.extend(mistakes.map(|other| format!("Also {other}.")));
        (heading, known.card(&label, lines))
    }));
    for (title, cards) in &mut groups {
        *title += &format!(" ({})", cards.len());
    }
    groups
}

impl Known {
    /// Its report, if nothing has cast doubt on that.
    fn failure(&self) -> Option<&Record> {
        self.record.as_ref().filter(|record| record.since.is_none())
    }

    /// For a program with no named mistake.
    fn heading(&self) -> Heading {
        if let Some(Record { error, actual, .. }) = self.failure() {
            // What follows the kind of error differs from one board to the next.
            let kind = (error.as_ref()).and_then(|error| error.split([':', ';']).next());
            return match (kind, actual.parse::<i64>()) {
                (Some(kind), _) => (1, format!("Crashes: {}", one_line(kind))),
                (None, Ok(_)) => (2, "Fault not named: wrong answer".to_owned()),
                (None, Err(_)) => (2, format!("Fault not named: {actual}")),
            };
        }
        let (rank, title) = match self.statuses.first() {
            Some(Status::Marked { passed, cases, .. }) if passed < cases => {
                (3, "Failed, with no report here")
            }
            Some(Status::NotBuilt { .. }) => (4, "Did not build"),
            Some(Status::Refused { .. }) => (5, "Could not be checked"),
            Some(Status::Unsettled { .. }) => (6, "No fault found, but not fully searched"),
            _ if !self.warnings.is_empty() => (7, "Passed, with a warning"),
            _ => (8, "Passed"),
        };
        (rank, title.to_owned())
    }

    fn card(&self, title: &str, mut lines: Vec<String>) -> Card {
        if let Some(record) = self.failure() {
            let (expected, actual) = (record.expected, &record.actual);
            let right = words::right_answer(record.has_own_oracle);
            let whose = match record.has_own_oracle {
                true => "Your oracle's",
                false => &record.rules,
            };
            lines.push(format!("{whose} rules: {}.", record.board));
            lines.push(format!("{right}: {expected}. Its answer: {actual}."));
            lines.extend(record.error.clone());
            let ways = (1..).zip(&record.ways);
            lines.extend(ways.map(|(number, way)| format!("Way {number}: {way}")));
        }
        lines.extend(self.statuses.iter().map(Status::sentence));
        lines.extend(self.warnings.iter().cloned());
        let since = (self.record.as_ref()).and_then(|record| record.since.as_ref());
        lines.extend(since.map(|status| match status {
            Status::Unsettled { .. } => "It failed before that: see its report.".to_owned(),
            _ => "Its report is from before that, and is out of date.".to_owned(),
        }));
        Card {
            title: cut_short(title, 200),
            page: self.record.as_ref().map(|record| record.name.clone()),
            board: self.failure().and_then(Record::failing_board),
            lines: lines.iter().map(|line| one_line(line)).collect(),
            output: self.statuses.iter().find_map(|status| match status {
                Status::NotBuilt { message } | Status::Refused { message } => {
                    Some(words::output(message))
                }
                _ => None,
            }),
        }
    }
}
