//! Source code with its line numbers, and a change to it as a unified diff.

use super::block::{Code, Line, LineKind};
use crate::explain::FLAW_COMMENT;

/// The unchanged lines that a diff shows around each change.
const CONTEXT: usize = 3;

fn numbered(source: &str) -> impl Iterator<Item = Line> {
    source.lines().zip(1..).map(|(text, number)| Line {
        number: Some(number),
        text: text.to_owned(),
        kind: LineKind::Plain,
    })
}

/// The Rust function that opens with these words, with the lines of these numbers marked.
pub(super) fn function(source: &str, opening: &str, marked: &[usize]) -> Code {
    let mut lines = Vec::new();
    for mut line in numbered(source).skip_while(|line| !line.text.starts_with(opening)) {
        if line.number.is_some_and(|number| marked.contains(&number)) {
            line.kind = LineKind::Flawed;
        }
        let is_last = line.text == "}";
        lines.push(line);
        if is_last {
            break;
        }
    }
    let language = "rust";
    Code { language, lines }
}

/// An attempt's patch in the form that `git apply` takes. It also removes each `FLAW` comment, and
/// so shows every marked line.
pub(super) fn diff(file: &str, source: &str, patch: &str) -> Code {
    let mut all = Vec::from_iter(numbered(source));
    for line in &mut all {
        if line.text.trim_start().starts_with(FLAW_COMMENT) {
            line.kind = LineKind::Removed;
        }
    }
    for hunk in patch.split("@@") {
        apply(&mut all, hunk.trim_matches('\n'));
    }

    let is_shown = |index: usize| {
        let near = &all[index.saturating_sub(CONTEXT)..all.len().min(index + CONTEXT + 1)];
        near.iter().any(|line| line.kind != LineKind::Plain)
    };
    let shown = Vec::from_iter((0..all.len()).filter(|&index| is_shown(index)));
    let mut lines = vec![
        unnumbered(&format!("--- a/{file}"), LineKind::Plain),
        unnumbered(&format!("+++ b/{file}"), LineKind::Plain),
    ];
    for run in shown.chunk_by(|index, next| index + 1 == *next) {
        let (above, hunk) = (&all[..run[0]], &all[run[0]..][..run.len()]);
        let [old, new] = [LineKind::Added, LineKind::Removed].map(|other_side| {
            let count =
                |lines: &[Line]| lines.iter().filter(|line| line.kind != other_side).count();
            format!("{},{}", count(above) + 1, count(hunk))
        });
        lines.push(unnumbered(&format!("@@ -{old} +{new} @@"), LineKind::Plain));
        lines.extend(hunk.iter().map(with_sign));
    }
    let language = "diff";
    Code { language, lines }
}

/// Marks the lines that the hunk removes, and puts in those that it adds.
fn apply(lines: &mut Vec<Line>, hunk: &str) {
    let old = hunk.lines().filter(|line| !line.starts_with('+'));
    let old = Vec::from_iter(old.map(|line| &line[1..]));
    let kept = Vec::from_iter((0..lines.len()).filter(|&at| lines[at].kind == LineKind::Plain));
    let fits = |places: &&[usize]| places.iter().map(|&at| &lines[at].text).eq(&old);
    let places = kept.windows(old.len()).find(fits);
    let places = places.expect("each hunk of a patch quotes its attempt's code");

    let (mut at, mut places, mut added) = (places[0], places.iter(), 0);
    for line in hunk.lines() {
        if let Some(text) = line.strip_prefix('+') {
            lines.insert(at, unnumbered(text, LineKind::Added));
            added += 1;
        } else if let Some(place) = places.next() {
            at = place + added;
            if line.starts_with('-') {
                lines[at].kind = LineKind::Removed;
            }
        }
        at += 1;
    }
}

fn unnumbered(text: &str, kind: LineKind) -> Line {
    Line {
        number: None,
        text: text.to_owned(),
        kind,
    }
}

fn with_sign(line: &Line) -> Line {
    let sign = match line.kind {
        LineKind::Added => '+',
        LineKind::Removed => '-',
        LineKind::Plain | LineKind::Flawed => ' ',
    };
    Line {
        text: format!("{sign}{}", line.text),
        ..*line
    }
}
