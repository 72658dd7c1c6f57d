//! Says what a model is, to someone who has not met its name.

use crate::catalogue::Entry;
use crate::oracle::Failure;

/// A model's name and what that is, as in "five-sided-die, a solver with one mistake
/// (never rolls a six)".
pub(super) fn in_words(model: &Entry, failure: &Failure) -> String {
    let faults = model.faults(failure.board().rules(), failure.verdict());
    let summaries: Vec<String> = faults
        .iter()
        .map(|fault| lower_first(fault.summary))
        .collect();
    let kind = match (model.attempt(), summaries.len()) {
        (Some(_), _) => "an attempt from a blog post".to_owned(),
        (None, 1) => "a solver with one mistake".to_owned(),
        (None, mistakes) => format!("a solver with {mistakes} mistakes"),
    };
    format!("{}, {kind} ({})", model.name(), summaries.join("; "))
}

fn lower_first(text: &str) -> String {
    let mut characters = text.chars();
    let first = characters.next().map(|it| it.to_ascii_lowercase());
    first.into_iter().chain(characters).collect()
}
