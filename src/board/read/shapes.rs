//! What a row may be, as patterns over its shape. [`tokens`](super::tokens) lists the kinds.

use super::pairs::FEWEST_NUMBERS;
use super::spelling::{Pattern, pattern};
use super::tokens::{self, Token};

/// Where a new part of a row starts: at an output's heading, or at nested lists. Single brackets,
/// as in `(32, 62)` or `[BOJ 16928]`, only decorate.
static PART: Pattern = pattern!(
    r"(?x) o
    | \[ (\[ | $ | [^no\]]* \[ (n[,:] | \[ | $))    # [[-1, or List.of(List.of(-1,
    | [ls] (=\[ | :\[ ([^n] | n:))                  # ladders = [, or snakes: {95: 3}"
);

/// A number that is part of a label: `Ladder 1:`, `예제 입력 1 복사` or `Test case 1`.
static LABEL_NUMBER: Pattern = pattern!(r"[wlschi?]\[?n\]?[:h?]|[hi]n$");

/// Numbers that are surely data, with any labels and remarks. `#` is a label's number.
static DATA: Pattern = pattern!(
    r"(?x) ^ [\[\],>]* n [\[\],>]* $                # a number alone
    | ^ ([wlschi]* d [:=])?                         # board2 =
      ( [wlschi?\#\[\],:=>]
      | n ([\[\],>]* n)+                            # two numbers or more, side by side
      | (= \[? | [clsi] :) n                        # n = 1, or ladders: 1
      )* $"
);

/// Data that an explanation may hold: numbers that follow a word, or a route of arrows.
pub(super) static SENTENCE: Pattern =
    pattern!(r"^[^n]*[wlsch?][\[\],]*(n[^n]*){1,5}$|^[^n]*(n[^n]+)*n>n([^n]+n)*[^n]*$");

/// A board as our tables show it, after any label or bullet. Without a side it must list both kinds
/// of jump, since one kind alone may be a labelled row of a longer board.
pub(super) static SUMMARY: Pattern = pattern!(
    &r"^(?:[^n:-]*n?[^n:-]*[:-])??(n[c-]n,(0|LIST(,LIST)*)|LIST(,LIST)+)$"
        .replace("LIST", "[ls](n>n)+")
);

/// A jump that is named, as in `ladder 2→89`.
pub(super) static NAMED_JUMP: Pattern = pattern!("[ls]:?n>n");

/// A comment that is really Markdown's heading for an answer, as in `## Sample Output 1`.
pub(super) static OUTPUT_HEADING: Pattern = pattern!("^[hn]*o[hon:]*$");

/// Words that could not be decoded, after enough numbers to make a board.
static UNDECODED_HEADING: Pattern = pattern!(&format!(r"(n{{{FEWEST_NUMBERS}}})\?"));

/// The row's shape. Undecoded words that follow a board are taken to head its answer.
pub(super) fn of_row(row: &[Token]) -> String {
    (UNDECODED_HEADING.replace_all(&tokens::shape(row), "${1}o")).into()
}

/// The length of the row's first part, or `None` if lists start here.
pub(super) fn first_part(shape: &str) -> Option<usize> {
    let start = |from| (PART.find_at(shape, from)).map_or(shape.len(), |next| next.start());
    if !shape.starts_with('o') {
        return Some(start(0)).filter(|&length| length > 0);
    }
    // An output runs on to the next input, if line breaks were lost.
    let length = start(1);
    Some(shape[..length].find('i').unwrap_or(length))
}

/// The shape with `#` for each number that belongs to a label.
pub(super) fn without_labels(shape: &str) -> String {
    let hide = |label: &regex_lite::Captures| label[0].replace('n', "#");
    LABEL_NUMBER.replace_all(shape, hide).into()
}

/// The numbers that are data, if it is sure which those are.
pub(super) fn data(tokens: &[Token], shape: &str) -> Option<Vec<i32>> {
    let shape = without_labels(shape);
    let data = Vec::from_iter(shape.match_indices('n').map(|(at, _)| tokens[at].value));
    // As in "Saved on May 4, 2024".
    let is_date = shape.contains('w') && matches!(data[..], [_, 1000..=9999]);
    (!data.is_empty() && !is_date && DATA.is_match(&shape)).then_some(data)
}

/// Whether it has the words of a title or a sentence, and is not just a slip such as `NaN,7`.
pub(super) fn is_wordy(shape: &str) -> bool {
    shape.contains(['w', 'd', 'l', 's', 'i', 'o', 'h', '?']) && !matches!(shape, "w,n" | "n,w")
}

/// The most numbers that have no word between them.
pub(super) fn longest_run(shape: &str) -> usize {
    let runs = shape.split(|kind| !"n[],>".contains(kind));
    runs.map(|run| run.matches('n').count()).max().unwrap_or(0)
}
