//! The failing input, and both answers.

use crate::Outcome;
use crate::report::assemble::Counterexample;
use crate::report::block::{Block, Section, Verbatim};
use crate::report::words;

pub(super) fn section(found: &Counterexample) -> Option<Section> {
    let failure = &found.failure;
    let mut section = Section::new("The input");
    let input = Verbatim {
        name: "input",
        language: "text",
        text: found.input.clone(),
        is_for_copying: true,
    };
    section.add_labelled("", Block::Verbatim(input));
    let right = if found.has_own_oracle {
        "Your oracle"
    } else {
        "Right answer"
    };
    let answers = vec![
        ("expected", right, failure.expected.to_string()),
        ("actual", "Its answer", words::answer(&failure.outcome)),
    ];
    section.add_labelled("", Block::Values(answers));

    let (case, cases) = (failure.index + 1, failure.cases.len());
    if cases > 1 {
        let which = match failure.outcome {
            Outcome::Answer(_) => "the first that it gets wrong",
            _ => "the last one, though the run fails as a whole",
        };
        let note =
            format!("The input holds {cases} boards. This report is about board {case}, {which}.");
        section.add_labelled("Note", Block::text(note));
    }
    Some(section)
}
