//! The sections of a report, one to a file. To add one, write its function and list it here.

mod again;
mod code;
mod flaw;
mod input;
mod jumps;
mod lines;
mod notes;
mod opening;
mod origin;
mod output;
mod queue;
mod reach;
mod rolls;
pub(super) mod search;
mod squares;
mod symptoms;

use super::assemble::{Counterexample, FailureReport};
use super::block::Section;
use super::sound::SoundAttempt;
use super::story::Story;
pub(super) use opening::Title;

/// The failing input and what came of it, which can be shown as soon as the board is shrunk.
const INPUT: &[fn(&Counterexample) -> Option<Section>] = &[input::section, output::section];

/// Why it fails. A page has these beside the picture, ahead of the input.
const ARGUMENT: &[fn(&Story) -> Option<Section>] = &[notes::section, flaw::section, rolls::section];

/// What backs that up.
const EVIDENCE: &[fn(&Story) -> Option<Section>] = &[
    queue::section,
    reach::section,
    squares::section,
    jumps::section,
    symptoms::section,
];

/// What is said once, after all the stories.
const CLOSING: &[fn(&FailureReport) -> Option<Section>] = &[
    lines::section,
    code::section,
    origin::section,
    again::section,
];

/// Those that need no diagnosis.
pub(super) fn of_counterexample(found: &Counterexample) -> impl Iterator<Item = Section> {
    let input = INPUT.iter().filter_map(|section| section(found));
    opening::section(found).into_iter().chain(input)
}

/// The rest of a story.
pub(super) fn of_explanation(story: &Story) -> impl Iterator<Item = Section> {
    let sections = ARGUMENT.iter().chain(EVIDENCE);
    sections.filter_map(|section| section(story))
}

/// What goes wrong, without the evidence.
pub(super) fn of_flaw(story: &Story) -> Option<Section> {
    flaw::section(story)
}

/// Both of those, in the order of a page.
pub(super) fn of_story(story: &Story) -> impl Iterator<Item = Section> {
    let found = story.counterexample;
    let sections = [opening::section(found)].into_iter();
    let sections = sections.chain(ARGUMENT.iter().map(|section| section(story)));
    let sections = sections.chain(INPUT.iter().map(|section| section(found)));
    let sections = sections.chain(EVIDENCE.iter().map(|section| section(story)));
    sections.flatten()
}

pub(super) fn of_closing(report: &FailureReport) -> impl Iterator<Item = Section> {
    CLOSING.iter().filter_map(|section| section(report))
}

pub(super) fn of_sound_closing(sound: &SoundAttempt) -> impl Iterator<Item = Section> {
    let elsewhere = sound.elsewhere.as_ref();
    let code = code::of_attempt(sound.attempt, elsewhere);
    let sections = [code, origin::of_attempt(sound.attempt)].into_iter();
    sections.chain(elsewhere.and_then(again::section))
}
