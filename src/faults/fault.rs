//! What a row of the table of faults holds.

use std::fmt;
use std::ops::RangeInclusive;

use super::choices::{Choices, NoWayUp};
use crate::{Rules, Verdict};

/// One choice that differs from the reference's, and what to tell someone who has made it.
///
/// Under rules where it does no harm alone, it is a *habit*: not a mistake, though it may change
/// what a mistake does.
pub(crate) struct Fault {
    pub(crate) name: &'static str,
    /// What it is, in one line.
    pub(crate) summary: &'static str,
    /// What goes wrong, in a few sentences.
    pub(crate) flaw: &'static str,
    /// The repair, in one.
    pub(crate) repair: &'static str,
    /// The rules under which it fails alone. The differential tests measure this.
    pub(crate) rules: &'static [Rules],
    /// How it usually fails.
    pub(crate) verdict: Verdict,
    /// For a fault with a number in it, such as a cap: the usual one, and all that it may be.
    pub(crate) numbers: Option<(i64, RangeInclusive<i64>)>,
    pub(super) apply: fn(&mut Choices, i64),
    /// Whether, as a habit, it could change the answers of a solver with these choices.
    pub(super) matters: fn(&Choices) -> bool,
}

/// What a row need not repeat.
pub(super) const FAULT: Fault = Fault {
    name: "",
    summary: "",
    flaw: "",
    repair: "",
    rules: Rules::ALL,
    verdict: Verdict::WrongAnswer,
    numbers: None,
    apply: |_, _| {},
    matters: |_| false,
};

impl Fault {
    pub(crate) fn is_a_mistake(&self, rules: Rules) -> bool {
        self.rules.contains(&rules)
    }

    /// Whether all that it changes is what is said when the search finds no way up.
    pub(crate) fn is_about_no_way_up(&self) -> bool {
        let mut choices = Choices::default();
        (self.apply)(&mut choices, 0);
        choices.no_way_up != NoWayUp::MinusOne
    }
}

/// A fault with its number. It is written `depth-cap:12`, or `depth-cap` for the usual one.
#[derive(Clone, Copy)]
pub(crate) struct Part {
    pub(crate) fault: &'static Fault,
    pub(crate) number: i64,
}

impl Part {
    pub(crate) fn usual(fault: &'static Fault) -> Part {
        let number = fault.numbers.as_ref().map_or(0, |(usual, _)| *usual);
        Part { fault, number }
    }

    pub(crate) fn is_valid(&self) -> bool {
        let numbers = self.fault.numbers.as_ref();
        numbers.map_or(self.number == 0, |(_, all)| all.contains(&self.number))
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.number == Part::usual(self.fault).number {
            true => f.write_str(self.fault.name),
            false => write!(f, "{}:{}", self.fault.name, self.number),
        }
    }
}
