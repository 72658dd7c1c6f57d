//! Keeps other people's text from acting on a terminal.

use std::ffi::OsStr;
use std::path::Path;

/// The text with every control character but the line feed spelled out, as in `\u{1b}`.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        // These reorder or break the line around them, and are not classed as controls.
        let steers = matches!(
            character,
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
        );
        if steers || (character.is_control() && character != '\n') {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// As [`printable`], for text that must stay on one line, such as a file's name.
pub(crate) fn one_line(text: &str) -> String {
    printable(text).replace('\n', "\\n")
}

/// A file's name as text. A byte that is not UTF-8 is spelled out, as in `M\xFCller.c`, so that
/// names that differ still do.
pub(crate) fn spelled(name: impl AsRef<OsStr>) -> String {
    let mut text = String::new();
    for chunk in name.as_ref().as_encoded_bytes().utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|byte| format!("\\x{byte:02X}")));
    }
    text
}

/// A path, for a message.
pub(crate) fn shown(path: &Path) -> String {
    one_line(&spelled(path))
}

/// At most `characters` of the text, with an ellipsis if there was more.
pub(crate) fn cut_short(text: &str, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((at, _)) => format!("{}…", &text[..at]),
        None => text.to_owned(),
    }
}

/// A count with its thousands marked, as in `21,673,680`.
pub(crate) fn grouped(count: impl Into<u128>) -> String {
    let mut digits = count.into().to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}

/// A count and its noun, as in `1 roll` and `1,200 rolls`.
pub(crate) fn counted(count: impl TryInto<u128>, noun: &str) -> String {
    match count.try_into().unwrap_or(0) {
        1 => format!("1 {noun}"),
        count => format!("{} {noun}s", grouped(count)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_and_reordering_marks_are_spelled_out() {
        assert_eq!(
            printable("a\x1b[2J\r\n뱀\u{202e}"),
            "a\\u{1b}[2J\\r\n뱀\\u{202e}"
        );
        assert_eq!(one_line("a\nb"), "a\\nb");
    }

    #[test]
    fn text_is_cut_between_characters() {
        assert_eq!(cut_short("사다리", 2), "사다…");
        assert_eq!(cut_short("사다리", 3), "사다리");
    }

    #[test]
    fn counts_read_as_in_a_sentence() {
        assert_eq!(grouped(21_673_680u32), "21,673,680");
        assert_eq!(grouped(999u32), "999");
        assert_eq!(counted(1, "roll"), "1 roll");
        assert_eq!(counted(100_000, "roll"), "100,000 rolls");
    }
}
