//! What is known to be wrong with a solver.

use super::outcome::Verdict;
use crate::Rules;

/// One way in which a solver fails.
#[cfg_attr(not(feature = "report"), allow(dead_code))]
pub(crate) struct Flaw {
    /// The rules under which it shows.
    pub(crate) rules: &'static [Rules],
    pub(crate) verdict: Verdict,
    /// What goes wrong, in a few sentences.
    pub(crate) text: &'static str,
    /// The repair, in one.
    pub(crate) repair: &'static str,
}

/// Where and how a program crashed, in its own words and unescaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CrashSite {
    /// The error, such as "IndexError: list index out of range".
    pub(crate) error: String,
    pub(crate) line: Option<SourceLine>,
}

/// A line of someone's source file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SourceLine {
    pub(crate) file: String,
    /// Counted from 1.
    pub(crate) number: usize,
    pub(crate) text: String,
}
