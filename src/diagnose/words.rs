//! Says what a model is, to someone who has not met its name.

use crate::catalogue::Entry;
use crate::oracle::Failure;

/// A model's name and what that is, as in "five-sided-die, a flawed solver (never rolls a six)". It
/// does not say "one mistake", since the solver that is like it may fail in other ways too.
pub(super) fn in_words(model: &Entry, failure: &Failure) -> String {
    let faults = model.faults(failure.board(), failure.verdict());
    let summaries = Vec::from_iter(faults.iter().map(|fault| lower_first(fault.summary)));
    let (kind, summary) = match (model.attempt(), summaries.len()) {
        (Some(_), _) => (
            "an attempt from a blog post".to_owned(),
            lower_first(model.summary()),
        ),
        (None, 1) => ("a flawed solver".to_owned(), summaries.concat()),
        (None, count) => (
            format!("a solver with {count} mistakes"),
            summaries.join("; "),
        ),
    };
    format!("{}, {kind} ({summary})", model.name())
}

fn lower_first(text: &str) -> String {
    let mut characters = text.chars();
    let first = characters.next().map(|letter| letter.to_ascii_lowercase());
    first.into_iter().chain(characters).collect()
}
