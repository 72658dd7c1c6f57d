//! What the index says: every solver that the folder knows of, in groups.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::identity::StoredIdentity;
use super::record::Record;
use super::status::{Status, StoredStatus};
use crate::catalogue::Entry;
use crate::report::words;
use crate::text::{counted, one_line};
use crate::{Board, Rules, attempts, catalogue};

pub(super) struct Index {
    pub(super) parts: Vec<Part>,
}

pub(super) struct Part {
    pub(super) title: &'static str,
    pub(super) introduction: String,
    pub(super) groups: Vec<Group>,
}

pub(super) struct Group {
    pub(super) title: String,
    pub(super) cards: Vec<Card>,
}

/// One solver.
pub(super) struct Card {
    pub(super) title: String,
    /// The name of its report, if it has one.
    pub(super) page: Option<String>,
    /// The board that it fails on, unless that is out of date.
    pub(super) board: Option<Board>,
    pub(super) lines: Vec<String>,
    /// What the compiler said.
    pub(super) output: Option<String>,
}

/// What the folder knows of one solver.
struct Known {
    who: StoredIdentity,
    record: Option<Record>,
    statuses: Vec<Status>,
    /// For an attempt, the name of the page on why it works.
    sound_page: Option<String>,
}

impl Index {
    pub(super) const TITLE: &str = "Where snakes-and-ladders solvers go wrong";
    pub(super) const GAME: &str = "In snakes and ladders you start on square 1 and roll a die: land \
        on a ladder's foot and you climb it, land on a snake's head and you slide down. If you could \
        choose every roll, how few would take you to the last square? Each solver here tries to \
        answer that, and was run beside a correct one on many boards.";
    pub(super) const WORDS: &str = "An answer of -1 means that there is no way to the last square. A \
        solver \"runs away\" when its search never ends, or its queue of squares to visit outgrows \
        the 512 MB that a judge allows. Baekjoon, HackerRank and LeetCode are the judges: web sites \
        that set this problem, each with its own rules for boards.";

    /// A program has a record or a status, and never both.
    pub(super) fn new(
        records: Vec<Record>,
        statuses: Vec<StoredStatus>,
        sound_page: impl Fn(&str) -> Option<String>,
    ) -> Index {
        let mut all = Vec::from_iter(records.into_iter().map(|record| Known {
            who: record.who.clone(),
            statuses: Vec::from_iter(record.since.clone()),
            record: Some(record),
            sound_page: None,
        }));
        for StoredStatus { who, status } in statuses {
            let is_same = |it: &&mut Known| it.who.solver == who.solver && it.who.is_built_in();
            match who
                .is_built_in()
                .then(|| all.iter_mut().find(is_same))
                .flatten()
            {
                Some(known) => known.statuses.push(status),
                None => all.push(Known {
                    sound_page: who.is_built_in().then(|| sound_page(&who.solver)).flatten(),
                    who,
                    record: None,
                    statuses: vec![status],
                }),
            }
        }
        let place = |it: &Known| {
            attempts::ALL
                .iter()
                .position(|one| one.name == it.who.solver)
        };
        all.sort_by_cached_key(|it| (place(it), it.who.solver.clone(), it.who.file.clone()));

        let (built_in, programs): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|it| it.who.is_built_in());
        let (ports, others): (Vec<_>, Vec<_>) =
            built_in.into_iter().partition(|it| place(it).is_some());
        let parts = [
            of_programs(&programs),
            of_built_in(
                "The attempts",
                "These come from two blog posts on the problem. Each failure is shrunk to the smallest board \
                 that we can find, and its report shows the flawed line. Uniform boards are plain \
                 random ones, not made to find flaws.",
                &ports,
            ),
            of_built_in(
                "Other built-in solvers",
                "Most are made to show a common mistake.",
                &others,
            ),
        ];
        let parts = parts.into_iter().filter(|part| !part.groups.is_empty());
        Index {
            parts: parts.collect(),
        }
    }
}

fn of_built_in(title: &'static str, introduction: &str, solvers: &[Known]) -> Part {
    let group_of = |known: &Known| {
        let is_sound_there = |status: &Status| {
            let mut rules = Rules::ALL
                .iter()
                .filter(|it| it.judge().title == status.topic().1);
            catalogue::find(&known.who.solver)
                .is_some_and(|entry| rules.all(|&it| entry.is_sound(it)))
        };
        match known.record {
            Some(_) => (0, "Flawed"),
            None if known.statuses.iter().all(is_sound_there) => (2, "Sound under these rules"),
            None => (1, "Flawed, but with no report here"),
        }
    };
    let card = |known: &Known| {
        let idea = |entry: &Entry| match entry.attempt().map(|it| &it.about) {
            Some(it) if it.is_reconstruction => format!("{} (Our reconstruction.)", it.idea),
            Some(it) => it.idea.to_owned(),
            None => format!("{}.", entry.summary()),
        };
        card(known, catalogue::find(&known.who.solver).map(idea))
    };
    Part {
        title,
        introduction: introduction.to_owned(),
        groups: grouped(solvers.iter().map(|it| (group_of(it), card(it))))
            .map(|((_, title), cards)| Group {
                title: title.to_owned(),
                cards,
            })
            .collect(),
    }
}

/// Those with a named fault come first, the commonest at the top.
fn of_programs(programs: &[Known]) -> Part {
    let mut titles = BTreeMap::new();
    for known in programs {
        *titles.entry(title(known)).or_insert(0) += 1;
    }
    let card = |known: &Known| {
        let StoredIdentity { solver, file, .. } = &known.who;
        let path = file
            .as_ref()
            .map_or(solver.clone(), |file| format!("From this folder: {file}"));
        card(known, (titles[&title(known)] > 1).then(|| one_line(&path)))
    };
    let mut groups = Vec::from_iter(grouped(
        programs.iter().map(|it| (group_of_program(it), card(it))),
    ));
    groups.sort_by_key(|((rank, _), cards)| (*rank, Reverse(cards.len())));
    let group = |((_, title), cards): ((u8, String), Vec<Card>)| Group {
        title: format!("{title} ({})", cards.len()),
        cards,
    };
    Part {
        title: "Your programs",
        introduction: format!(
            "{}, by what the last check found.",
            counted(programs.len(), "program")
        ),
        groups: groups.into_iter().map(group).collect(),
    }
}

/// The group's rank and title.
fn group_of_program(known: &Known) -> (u8, String) {
    match (known.statuses.first(), &known.record) {
        (Some(Status::NotBuilt { .. }), _) => (2, "Did not build".to_owned()),
        (Some(_), _) | (_, None) => (3, "Passed".to_owned()),
        (
            _,
            Some(Record {
                fault: Some(fault), ..
            }),
        ) => match catalogue::find(fault) {
            Some(entry) => (0, format!("{fault}: {}", entry.summary())),
            None => (0, words::name(fault, 200)),
        },
        (_, Some(record)) if record.actual.parse::<i64>().is_ok() => {
            (1, "Fault not named: wrong answer".to_owned())
        }
        (_, Some(record)) => (1, format!("Fault not named: {}", record.actual)),
    }
}

fn grouped<K: Ord>(cards: impl Iterator<Item = (K, Card)>) -> impl Iterator<Item = (K, Vec<Card>)> {
    let mut groups: BTreeMap<K, Vec<Card>> = BTreeMap::new();
    for (key, card) in cards {
        groups.entry(key).or_default().push(card);
    }
    groups.into_iter()
}

fn title(known: &Known) -> String {
    words::name(&known.who.solver, 80)
}

fn card(known: &Known, first_line: Option<String>) -> Card {
    let record = known.record.as_ref();
    let current = record.filter(|record| record.since.is_none());
    let mut lines = Vec::from_iter(first_line);
    if let Some(Record {
        rules,
        board,
        expected,
        actual,
        ways,
        ..
    }) = current
    {
        lines.push(format!("{rules} rules: {board}."));
        lines.push(format!("Right answer: {expected}. Its answer: {actual}."));
        lines.extend(
            (1..)
                .zip(ways)
                .map(|(number, way)| format!("Way {number}: {}", one_line(way))),
        );
    }
    lines.extend(known.statuses.iter().map(Status::sentence));
    if record.is_some() && current.is_none() {
        lines.push("Its report is of an earlier version, and is out of date.".to_owned());
    }
    Card {
        title: title(known),
        page: (record.map(|record| record.name.clone())).or(known.sound_page.clone()),
        board: current.and_then(Record::failing_board),
        lines,
        output: known.statuses.iter().find_map(|status| match status {
            Status::NotBuilt { message } => Some(message.clone()),
            _ => None,
        }),
    }
}
