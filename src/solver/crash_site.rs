//! Where a solver crashed, in its own words.

/// Where and how a program crashed, in its own words and unescaped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CrashSite {
    /// The error, such as "IndexError: list index out of range".
    pub(crate) error: String,
    pub(crate) line: Option<SourceLine>,
}

impl CrashSite {
    /// The place of every crash that fills the stack.
    pub(crate) const OVERFLOW: &str = "by overflowing its stack";

    /// Words that tell this crash from another, if there are any.
    pub(crate) fn place(&self) -> Option<String> {
        // The line on which a stack runs out is an accident.
        let overflows = [
            "RecursionError",
            "StackOverflow",
            "call stack size",
            "stack-overflow",
        ];
        if overflows.iter().any(|words| self.error.contains(words)) {
            return Some(CrashSite::OVERFLOW.to_owned());
        }
        Some(format!("on line {}", self.line.as_ref()?.number))
    }
}

/// A line of someone's source file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SourceLine {
    pub(crate) file: String,
    /// Counted from 1.
    pub(crate) number: usize,
    pub(crate) text: String,
}
