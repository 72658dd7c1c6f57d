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
static UNDECODED_MINUS: Pattern = pattern!(r"�1\b");

/// Whether it is binary data, or stands for bytes that are not UTF-8.
pub(super) fn is_illegible(character: char) -> bool {
    character == char::REPLACEMENT_CHARACTER || character.is_ascii_control()
}

/// The line with ASCII spaces, digits and signs, and a line feed wherever it holds a line break of
/// another kind.
pub(super) fn plain(line: &str) -> String {
    let mut text: String = without_nuls(line).filter_map(plain_character).collect();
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

/// The row with a minus sign or a space wherever undecoded bytes were surely one.
pub(super) fn legible(row: &str) -> Cow<'_, str> {
    if !row.contains('�') {
        row.into()
    } else if row.contains("[�1,") && !row.contains("-1") {
        // Every matrix has a -1, so in one that has none, what stands before the 1s was a dash.
        let row = UNDECODED_MINUS.replace_all(row, "-1");
        legible(&row).into_owned().into()
    } else if (row.contains('[') || row.contains("-1")) && UNDECODED_MINUS.is_match(row) {
        row.into()
    } else {
        UNDECODED_SPACE.replace_all(row, "$1 $2")
    }
}

/// UTF-16 and UTF-32 put an odd number of NULs beside every digit. There, any other `0` is half of
/// a wider character, such as the ideographic space U+3000.
fn without_nuls(line: &str) -> impl Iterator<Item = char> {
    let line = line.trim_start_matches("\0\0��"); // UTF-32's byte-order mark.
    let nuls = line.trim_end_matches('\0').matches('\0').count();
    let is_wide = nuls > 0 && nuls + 1 >= line.matches(char::is_numeric).count();
    let is_padded = |(before, after): (&str, &str)| {
        let before = before.len() - before.trim_end_matches('\0').len();
        let after = after[1..].len() - after[1..].trim_start_matches('\0').len();
        before % 2 == 1 || after % 2 == 1
    };
    line.char_indices().filter_map(move |(at, c)| match c {
        '\0' => None,
        '0' if is_wide && !is_padded(line.split_at(at)) => Some(' '),
        _ => Some(c),
    })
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
