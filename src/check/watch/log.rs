//! What a rewritten program says about itself, in terms that are the same for every language.
//!
//! A *site* is a place in the source that is watched, and has a *slot* for each expression that it
//! logs. A logger writes one line for each value: the slot's number, and then the value or, for a
//! small record, its fields. Each is a whole number, `'` and a number that is held as text, or `?`.
//! When all of a site's slots have been heard from, that is an *event*.

use std::fmt;
use std::ops::Range;

use smallvec::{SmallVec, smallvec};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Kind {
    /// Something is added to a container.
    Put,
    /// `table[keys] = value`.
    Store,
    /// `table[keys]` gives a value.
    Read,
    /// Whether a container has a key.
    Contains,
    /// Whether it does not.
    Lacks,
    Print,
    /// One of the program's own functions is called with these arguments.
    Call,
    /// That call has come back.
    Back,
    /// A function begins, with these parameters.
    Enter,
    Return,
    /// Variables are given these values.
    Assign,
    /// A round of a loop begins, with these values of its variables.
    Loop,
    /// The outcome of an `if`.
    Test,
    Break,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Site {
    pub(super) kind: Kind,
    /// Counted from 1.
    pub(super) line: usize,
    /// Its bytes in the source. Those of a loop or a function include its body.
    pub(super) span: Range<usize>,
    /// The container, the table, the function or the variables, as the source spells them.
    pub(super) name: String,
    /// The same in every function that the container or the table is passed to or returned from.
    pub(super) table: String,
    /// The source of its operands or its variables.
    pub(super) parts: Vec<String>,
    /// Its source, without any body.
    pub(super) code: String,
    pub(super) slots: Range<usize>,
    /// How many of the slots hold keys. They come first.
    pub(super) keys: usize,
}

impl Site {
    pub(super) fn id(&self) -> usize {
        self.slots.start
    }

    pub(super) fn encloses(&self, other: &Site) -> bool {
        self.span.start <= other.span.start && other.span.end <= self.span.end
    }

    pub(super) fn mentions(&self, name: &str) -> bool {
        mentions(&self.code, name)
    }

    /// Whether it changes a container or a table.
    pub(super) fn writes(&self) -> bool {
        matches!(self.kind, Kind::Put | Kind::Store)
    }

    /// Whether it looks a key up.
    pub(super) fn looks_up(&self) -> bool {
        matches!(self.kind, Kind::Read | Kind::Contains | Kind::Lacks)
    }
}

/// Whether the code has this name, or the last part of it, as a word.
pub(super) fn mentions(code: &str, name: &str) -> bool {
    let name = words(name).last();
    words(code).any(|word| Some(word) == name)
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    let words = code.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    words.filter(|word| !word.is_empty())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Value {
    /// A truth value is 0 or 1.
    Number(i32),
    Text(i32),
    Other,
}

impl Value {
    /// A number that is too large to be a square or a count is as good as the largest.
    fn parse(word: &str) -> Value {
        let number = |word: &str| {
            let number: i64 = word.parse().ok()?;
            Some(number.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
        };
        match word.strip_prefix('\'') {
            Some(text) => number(text).map_or(Value::Other, Value::Text),
            None => number(word).map_or(Value::Other, Value::Number),
        }
    }

    pub(super) fn number(self) -> Option<i64> {
        match self {
            Value::Number(number) | Value::Text(number) => Some(number.into()),
            Value::Other => None,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Number(number) => number.fmt(f),
            Value::Text(number) => write!(f, "\"{number}\""),
            Value::Other => f.write_str("…"),
        }
    }
}

type Values = SmallVec<[Value; 4]>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Event<'a> {
    pub(super) site: &'a Site,
    /// The keys, and then the rest.
    pub(super) values: Values,
    keys: usize,
}

impl Event<'_> {
    pub(super) fn number(&self, index: usize) -> Option<i64> {
        self.values.get(index)?.number()
    }

    /// What is looked up or written. Whatever is put into a container is its own key.
    pub(super) fn key(&self) -> &[Value] {
        match self.site.kind {
            Kind::Put => &self.values,
            _ => &self.values[..self.keys],
        }
    }

    /// The first value after the keys.
    pub(super) fn value(&self) -> Option<i64> {
        self.number(self.keys)
    }

    pub(super) fn has(&self, number: i64) -> bool {
        let mut values = self.values[self.keys..].iter();
        values.any(|value| value.number() == Some(number))
    }

    /// As [`Event::has`], or among its keys.
    pub(super) fn holds(&self, number: i64) -> bool {
        (self.values.iter()).any(|value| value.number() == Some(number))
    }

    /// Whether it asks if a container has a key, and that is so.
    pub(super) fn finds_its_key(&self) -> bool {
        matches!(
            (self.site.kind, self.value()),
            (Kind::Contains, Some(1)) | (Kind::Lacks, Some(0))
        )
    }

    /// Whether both are about the same entry of the same table.
    pub(super) fn shares_a_cell_with(&self, other: &Event) -> bool {
        let (ours, theirs) = (self.key().iter(), other.key().iter());
        self.site.table == other.site.table
            && (ours.map(|key| key.number())).eq(theirs.map(|key| key.number()))
    }

    /// The entry, as in `seen[4][2]`.
    pub(super) fn cell(&self) -> String {
        let keys = self.key().iter().map(|key| format!("[{key}]"));
        self.site.name.clone() + &keys.collect::<String>()
    }
}

/// The events of a log, in order. The program could have written anything there.
pub(super) fn events<'a>(log: &str, sites: &'a [Site]) -> Vec<Event<'a>> {
    let owners = sites
        .iter()
        .flat_map(|site| site.slots.clone().map(move |_| site));
    let owners: Vec<&Site> = owners.collect();
    // A stack for each slot, since a recursive call can come between two slots of one site.
    let mut waiting: Vec<Vec<Values>> = vec![Vec::new(); owners.len()];
    let mut events = Vec::new();
    for line in log.lines() {
        let mut words = line.split_ascii_whitespace();
        let slot = words.next().and_then(|slot| slot.parse::<usize>().ok());
        let Some((slot, &site)) = slot.and_then(|slot| Some((slot, owners.get(slot)?))) else {
            continue;
        };
        let mut fields: Values = words.take(6).map(Value::parse).collect();
        // A table passed as an argument takes one place, whatever its size.
        if fields.iter().all(|&field| field == Value::Other) {
            fields = smallvec![Value::Other];
        }
        waiting[slot].push(fields);
        let stacks = &mut waiting[site.slots.clone()];
        if stacks.iter().all(|stack| !stack.is_empty()) {
            let (keys, rest) = stacks.split_at_mut(site.keys);
            let mut values: Values = keys.iter_mut().filter_map(Vec::pop).flatten().collect();
            let keys = values.len();
            values.extend(rest.iter_mut().filter_map(Vec::pop).flatten());
            events.push(Event { site, values, keys });
        }
    }
    events
}
