//! Names the fault behind a failure.

/// Why a solver fails, as far as we can tell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diagnosis {
    /// The catalogue's name for the fault, if it is one that we know.
    pub(crate) fault: Option<&'static str>,
    /// The flaw in a few sentences or, with no name, only what was observed.
    pub(crate) text: String,
    /// The repair, in a sentence.
    pub(crate) repair: Option<&'static str>,
}
