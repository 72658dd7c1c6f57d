//! A result that has no report of its own.

use serde::{Deserialize, Serialize};

use super::identity::StoredIdentity;
use crate::text::{counted, grouped};

/// `rules` is the judge's title.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "status", rename_all = "kebab-case")]
pub(super) enum Status {
    Passed {
        rules: String,
        boards: u64,
    },
    NotBuilt {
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
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct StoredStatus {
    #[serde(flatten)]
    pub(super) who: StoredIdentity,
    #[serde(flatten)]
    pub(super) status: Status,
}

impl Status {
    pub(super) fn sentence(&self) -> String {
        match self {
            Status::Passed { rules, boards } => {
                format!(
                    "It passed {} under {rules} rules.",
                    counted(*boards, "board")
                )
            }
            Status::NotBuilt { .. } => "It did not build.".to_owned(),
            Status::Sampled {
                rules,
                wrong: 0,
                boards,
            } => format!(
                "It fails none of {} uniform {rules} boards: plain random testing misses it.",
                grouped(*boards)
            ),
            Status::Sampled {
                rules,
                wrong,
                boards,
            } => format!(
                "It fails {:.1}% of uniform {rules} boards ({} of {}).",
                100.0 * *wrong as f64 / *boards as f64,
                grouped(*wrong),
                grouped(*boards)
            ),
        }
    }

    /// A built-in solver never changes, so its statuses stand side by side, one for each of these.
    pub(super) fn topic(&self) -> (bool, &str) {
        match self {
            Status::Passed { rules, .. } => (false, rules),
            Status::NotBuilt { .. } => (false, ""),
            Status::Sampled { rules, .. } => (true, rules),
        }
    }
}
