//! A result that has no report of its own, and what it does to earlier results.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::identity::Identity;
use crate::text::{counted, grouped};

/// `rules` is the judge's title.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "status", rename_all = "kebab-case")]
pub(crate) enum Status {
    Passed {
        rules: String,
        boards: u64,
    },
    /// It was right on too few boards to call that a pass.
    Unsettled {
        rules: String,
        boards: u64,
    },
    /// How it did on a suite.
    Marked {
        rules: String,
        passed: usize,
        cases: usize,
    },
    NotBuilt {
        message: String,
    },
    Refused {
        message: String,
    },
    /// How often a built-in solver is wrong on uniform boards.
    Sampled {
        rules: String,
        wrong: u64,
        boards: u64,
    },
}

/// A solver's status, as the mark of the index lists it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Note {
    #[serde(flatten)]
    pub(crate) who: Identity,
    #[serde(flatten)]
    pub(crate) status: Status,
    /// Sentences that qualify a pass.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) warnings: Vec<String>,
}

impl Status {
    pub(super) fn sentence(&self) -> String {
        match self {
            Status::Passed { rules, boards } => {
                let boards = counted(*boards, "board");
                format!("It passed {boards} under {rules} rules.")
            }
            Status::Unsettled { rules, boards } => format!(
                "It was right on {} under {rules} rules. That is no full search, so it may be wrong.",
                counted(*boards, "board")
            ),
            Status::Marked { passed, cases, .. } => {
                format!("It is right on {passed} of {}.", counted(*cases, "case"))
            }
            Status::NotBuilt { .. } => "It did not build.".to_owned(),
            Status::Refused { .. } => "It could not be checked.".to_owned(),
            Status::Sampled {
                rules,
                wrong,
                boards,
            } => {
                let (share, all) = (100.0 * *wrong as f64 / *boards as f64, grouped(*boards));
                let part = grouped(*wrong);
                match wrong {
                    0 => format!(
                        "It fails none of {all} uniform {rules} boards: plain random testing misses it."
                    ),
                    _ => {
                        format!("It fails {share:.1}% of uniform {rules} boards ({part} of {all}).")
                    }
                }
            }
        }
    }

    pub(super) fn rules(&self) -> Option<&str> {
        match self {
            Status::NotBuilt { .. } | Status::Refused { .. } => None,
            Status::Passed { rules, .. }
            | Status::Unsettled { rules, .. }
            | Status::Marked { rules, .. }
            | Status::Sampled { rules, .. } => Some(rules),
        }
    }
}

impl Note {
    pub(crate) fn new(who: Identity, status: Status) -> Note {
        Note {
            who,
            status,
            warnings: Vec::new(),
        }
    }

    /// Adds it to earlier notes, unless one of them says more about the very same file.
    pub(super) fn add_to(&self, notes: &mut Vec<Note>) -> bool {
        let says_little = matches!(
            self.status,
            Status::Unsettled { .. } | Status::Refused { .. }
        );
        let says_more = |old: &Note| {
            matches!(old.status, Status::Passed { .. } | Status::Marked { .. })
                && old.who.is_unchanged(&self.who) == Some(true)
                && old.who.is(&self.who)
        };
        let is_news = !(says_little && notes.iter().any(says_more));
        if is_news {
            notes.retain(|old| !self.replaces(old));
            notes.push(self.clone());
        }
        is_news
    }

    /// A program has one status. A built-in solver never changes, so it has one of each kind for
    /// each judge.
    fn replaces(&self, old: &Note) -> bool {
        let (new, was) = (&self.status, &old.status);
        let is_alike = discriminant(new) == discriminant(was) && new.rules() == was.rules();
        old.who.is(&self.who) && (is_alike || !self.who.is_built_in())
    }
}
