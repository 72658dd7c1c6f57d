//! The sections of a report. To add one, write its function and list it here.

mod closing;
mod flaw;
mod input;
mod jumps;
mod opening;
mod queue;
mod reach;
mod rolls;
mod search;
mod squares;
mod symptoms;

use super::block::Section;
use super::counterexample::Counterexample;
use super::story::Story;
pub(super) use closing::sections as of_closing;
pub(super) use flaw::section as of_flaw;
pub(super) use search::sections as of_search;

/// Why it fails. A page has these beside the picture, ahead of the input.
const ARGUMENT: &[fn(&Story) -> Option<Section>] = &[opening::notes, flaw::section, rolls::section];

/// What backs that up.
const EVIDENCE: &[fn(&Story) -> Option<Section>] = &[
    queue::section,
    reach::section,
    squares::section,
    jumps::section,
    symptoms::section,
];

/// Those that need no diagnosis, and can be shown as soon as the board is shrunk.
pub(super) fn of_counterexample(found: &Counterexample) -> impl Iterator<Item = Section> {
    std::iter::once(opening::section(found)).chain(input::sections(found))
}

/// The rest of a story.
pub(super) fn of_explanation(story: &Story) -> impl Iterator<Item = Section> {
    let sections = ARGUMENT.iter().chain(EVIDENCE);
    sections.filter_map(|section| section(story))
}

/// Both of those, in the order of a page.
pub(super) fn of_story(story: &Story) -> Vec<Section> {
    let mut sections = vec![opening::section(story.found)];
    sections.extend(ARGUMENT.iter().filter_map(|section| section(story)));
    sections.extend(input::sections(story.found));
    sections.extend(EVIDENCE.iter().filter_map(|section| section(story)));
    sections
}
