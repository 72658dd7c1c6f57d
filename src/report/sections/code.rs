//! An attempt's code with the flawed line marked, and the repair as code.
//!
//! Both come from the source files as they were compiled, so they cannot drift from them.

use crate::report::assemble::Report;
use crate::report::block::{Block, Code, Line, LineKind, Section};

const REFERENCE: &str = include_str!("../../reference/bfs.rs");

pub(super) fn section(report: &Report) -> Option<Section> {
    let attempt = report.entry?.attempt()?;
    let port = listing(attempt.about.source, "fn solve(");
    let flawed = port.lines.iter().find(|it| it.kind == LineKind::Flawed)?;
    let file = attempt.name.replace('-', "_");
    let place = format!("line {} of src/attempts/{file}.rs", flawed.number?);

    let mut section = Section::new("The code");
    // The comment marks the first flaw, which may have several entries, for different rules.
    if attempt.flaws.first()?.verdict == report.explanation.failure.verdict() {
        section.add_labelled("The line", Block::text(format!("The flaw is on {place}:")));
        let line = Line {
            text: flawed.text.trim().to_owned(),
            ..*flawed
        };
        section.add_labelled("", rust(vec![line]));
    } else {
        section.add(Block::text(format!(
            "Its main flaw is on {place}. This board shows another, and the repair mends both."
        )));
    }
    section.add(Block::text(
        "This is the whole port. Its calls on trace record the route for this report, and change \
         nothing.",
    ));
    section.add(Block::Code(port));

    let (words, code) = match attempt.about.patch {
        Some(patch) => (
            "This change makes it right under every judge's rules.",
            diff(patch),
        ),
        None => (
            "No small change will do: it needs another algorithm. This is our own search, from \
             which every right answer comes.",
            listing(REFERENCE, "pub fn best_route("),
        ),
    };
    section.add(Block::paragraph(None, Some("The repair in code."), words));
    section.add(Block::Code(code));
    Some(section)
}

fn rust(lines: Vec<Line>) -> Block {
    let language = "rust";
    Block::Code(Code { language, lines })
}

/// The function that opens with these words. The first code after a `FLAW` comment is marked.
fn listing(source: &str, opening: &str) -> Code {
    let numbered = source.lines().zip(1..);
    let (mut lines, mut follows_flaw) = (Vec::new(), false);
    for (text, number) in numbered.skip_while(|(text, _)| !text.starts_with(opening)) {
        let comment = text.trim_start().strip_prefix("//");
        let is_flawed = follows_flaw && comment.is_none();
        follows_flaw = comment.is_some_and(|it| follows_flaw || it.starts_with(" FLAW:"));
        lines.push(Line {
            number: Some(number),
            text: text.to_owned(),
            kind: if is_flawed {
                LineKind::Flawed
            } else {
                LineKind::Plain
            },
        });
        if text == "}" {
            break;
        }
    }
    let language = "rust";
    Code { language, lines }
}

fn diff(patch: &str) -> Code {
    let line = |text: &str| Line {
        number: None,
        text: text.to_owned(),
        kind: match text.chars().next() {
            Some('+') => LineKind::Added,
            Some('-') => LineKind::Removed,
            _ => LineKind::Plain,
        },
    };
    Code {
        language: "diff",
        lines: patch.trim_matches('\n').lines().map(line).collect(),
    }
}
