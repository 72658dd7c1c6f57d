//! What is known to be wrong with a solver.

use super::outcome::Verdict;
use crate::Rules;

/// One way in which a solver fails.
pub(crate) struct Flaw {
    /// The rules under which it shows.
    pub(crate) rules: &'static [Rules],
    pub(crate) verdict: Verdict,
    /// What goes wrong, in a few sentences.
    pub(crate) text: &'static str,
    /// The repair, in one.
    pub(crate) repair: &'static str,
}
