//! Undoes what editors, web pages, terminals and string literals do to a text's characters.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex_lite::Regex;

/// Spellings of more than one character.
#[rustfmt::skip]
const SEQUENCES: &[(&str, &str)] = &[
    ("\\r\\n", "\n"), ("\\n", "\n"), ("\\r", "\n"), ("\\t", " "), ("\\>", ">"), ("\\.", "."),
    ("<br>", "\n"), ("<br/>", "\n"), ("<br />", "\n"),
    ("&nbsp;", " "), ("&quot;", " "), ("&gt;", ">"), ("&minus;", "-"),
];

/// A regular expression that is compiled when it is first used.
macro_rules! pattern {
    ($source:expr) => {
        std::sync::LazyLock::new(|| regex_lite::Regex::new($source).expect("the pattern is valid"))
    };
}
pub(super) use pattern;
pub(super) type Pattern = LazyLock<Regex>;

/// A colour code, or the mark that a terminal puts around pasted text.
static TERMINAL_CODE: Pattern = pattern!(r"\x1b\[[\d;]*[mK~]");
/// A code page's space, quote or arrow. Two undecoded bytes at one end of a number may be a digit.
static UNDECODED_SPACE: Pattern = pattern!(r"\b�+\b|(^|[ -~])�($|[ -~])");
/// In a matrix, this may as well have been a dash.
static UNDECODED_BEFORE_ONE: Pattern = pattern!(r"�1\b");
/// ASCII as UTF-16 and UTF-32 write it, with one NUL or three between any two characters.
static PADDED: Pattern = pattern!(r"^\x00*[^\x00]((\x00[^\x00])*|(\x00{3}[^\x00])*)$");

/// Whether it is binary data, or stands for bytes that are not UTF-8.
pub(super) fn is_illegible(character: char) -> bool {
    character == char::REPLACEMENT_CHARACTER || character.is_ascii_control()
}

/// The line with ASCII spaces, digits and signs, and a line feed wherever it holds a line break of
/// another kind.
pub(super) fn plain(line: &str) -> String {
    let mut text: String = unpadded(line).chars().filter_map(plain_character).collect();
    if text.contains(['\\', '<', '&', '\x1b']) {
        text = TERMINAL_CODE.replace_all(&text, "").into();
        text = (SEQUENCES.iter()).fold(text, |text, (from, to)| text.replace(from, to));
    }
    // Where a message must be one line, people write `1 1 / 2 89 / 95 3`. A date has no space.
    let only_numbers = text.bytes().all(|byte| b"0123456789 ,/".contains(&byte));
    if only_numbers && text.trim().contains(' ') && !text.contains("//") {
        text = text.replace('/', "\n");
    }
    // DOS ends a file with this mark.
    text.trim_end_matches([' ', '\x1a']).to_owned()
}

/// The row with a space wherever undecoded bytes can only have stood between its numbers.
pub(super) fn legible(row: &str) -> Cow<'_, str> {
    let is_matrix = row.contains('[') || row.contains("-1");
    if !row.contains('�') || is_matrix && UNDECODED_BEFORE_ONE.is_match(row) {
        return row.into();
    }
    UNDECODED_SPACE.replace_all(row, "$1 $2")
}

/// The line without the NULs that pad it. Any others stay, so that the line is illegible: the bytes
/// beside them may be halves of wider characters, as `0` is half of the space U+3000.
fn unpadded(line: &str) -> Cow<'_, str> {
    let line = line.trim_start_matches("\0\0��"); // UTF-32's byte-order mark.
    let line = line.trim_end_matches('\0');
    match line.contains('\0') && PADDED.is_match(line) {
        true => line.replace('\0', "").into(),
        false => line.into(),
    }
}

fn plain_character(character: char) -> Option<char> {
    Some(match character {
        '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        _ if character.is_whitespace() || "‘’“”„«»「」•\u{3164}".contains(character) => {
            ' '
        }
        // These take no room, so the digits on either side look like one number, and are.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return None,
        '\u{202a}' | '\u{202c}' | '\u{2066}' | '\u{2069}' => return None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' => '-',
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        '、' => ',',
        _ => character,
    })
}
