//! The failing input, both answers, and what the solver wrote in place of one.

use crate::Outcome;
use crate::report::block::{Block, Section, Verbatim};
use crate::report::counterexample::Counterexample;
use crate::report::words;

pub(super) fn sections(found: &Counterexample) -> impl Iterator<Item = Section> {
    std::iter::once(input(found)).chain(output(&found.failure.outcome))
}

fn input(found: &Counterexample) -> Section {
    let failure = &found.failure;
    let mut section = Section::new("The input");
    section.show("", Block::Verbatim(Verbatim::Input, found.input.clone()));
    let right = words::right_answer(found.has_own_oracle);
    let answers = vec![
        ("expected", right, failure.expected.to_string()),
        ("actual", "Its answer", words::answer(&failure.outcome)),
    ];
    section.show("", Block::Values(answers));

    let (case, cases) = (failure.index + 1, failure.cases.len());
    if cases > 1 {
        let which = match failure.outcome {
            Outcome::Answer(_) => "the first that it gets wrong",
            _ => "the last one, though the run fails as a whole",
        };
        let note =
            format!("The input holds {cases} boards. This report is about board {case}, {which}.");
        section.show("Note", Block::text(note));
    }
    section
}

fn output(outcome: &Outcome) -> Option<Section> {
    let (mut section, text) = match outcome {
        Outcome::Crash(text) => (Section::new("How it crashed"), words::output(text)),
        Outcome::BadOutput(text) => (Section::new("What it printed"), words::output(text)),
        _ => return None,
    };
    let text = if text.is_empty() { "(nothing)" } else { &text };
    section.show("Its output", Block::Verbatim(Verbatim::Output, text.into()));
    Some(section)
}
