//! Source code with its line numbers, and a change to it as a unified diff.

use similar::{ChangeTag, TextDiff};

use super::block::{Block, Line, LineKind};
use crate::explain::FLAW_COMMENT;

/// The Rust function that opens with these words, with the lines of these numbers marked.
pub(super) fn function(source: &str, opening: &str, marked: &[usize]) -> Block {
    let mut lines = Vec::new();
    let numbered = source.lines().zip(1..);
    for (text, number) in numbered.skip_while(|(text, _)| !text.starts_with(opening)) {
        lines.push(Line::new(number, text, marked.contains(&number)));
        if text == "}" {
            break;
        }
    }
    Block::Code("rust", lines)
}

/// An attempt's patch in the form that `git apply` takes. It also removes each `FLAW` comment, and
/// so shows every marked line.
pub(super) fn diff(file: &str, source: &str, patch: &str) -> Block {
    let header = |text| Line {
        number: None,
        text,
        kind: LineKind::Plain,
    };
    let mut lines = Vec::from([format!("--- a/{file}"), format!("+++ b/{file}")].map(header));
    // Git may have checked the file out with the line ends of Windows.
    let source = source.replace("\r\n", "\n");
    let repaired = repaired(&source, patch);
    let diff = TextDiff::from_lines(&source, &repaired);
    for hunk in diff.unified_diff().iter_hunks() {
        lines.push(header(hunk.header().to_string()));
        lines.extend(hunk.iter_changes().map(|change| Line {
            number: change.old_index().map(|index| index + 1),
            text: format!("{}{}", change.tag(), change.value().trim_end()),
            kind: match change.tag() {
                ChangeTag::Equal => LineKind::Plain,
                ChangeTag::Delete => LineKind::Removed,
                ChangeTag::Insert => LineKind::Added,
            },
        }));
    }
    Block::Code("diff", lines)
}

fn repaired(source: &str, patch: &str) -> String {
    let is_kept = |line: &&str| !line.trim_start().starts_with(FLAW_COMMENT);
    let code = String::from_iter(source.split_inclusive('\n').filter(is_kept));
    let hunks = patch.split("@@").map(|hunk| hunk.trim_matches('\n'));
    hunks.fold(code, |code, hunk| {
        let [old, new] = ['+', '-'].map(|other_side| {
            let lines = hunk.lines().filter(|line| !line.starts_with(other_side));
            String::from_iter(lines.map(|line| format!("\n{}", &line[1..]))) + "\n"
        });
        assert!(code.contains(&old), "each hunk quotes its attempt's code");
        code.replacen(&old, &new, 1)
    })
}
