//! Undoes what editors, web pages, terminals and string literals do to a text's characters.

/// What the decoder puts for bytes that are not UTF-8, such as a code page's letters and spaces.
pub(super) const NOISE: char = char::REPLACEMENT_CHARACTER;

/// Spellings of more than one character.
#[rustfmt::skip]
const SEQUENCES: &[(&str, &str)] = &[
    ("\\r\\n", "\n"), ("\\n", "\n"), ("\\r", "\n"), ("\\t", " "), ("\\>", ">"), ("\\.", "."),
    ("<br>", "\n"), ("<br/>", "\n"), ("<br />", "\n"),
    ("&nbsp;", " "), ("&quot;", " "), ("&gt;", ">"), ("&minus;", "-"),
];

pub(super) fn is_illegible(character: char) -> bool {
    character == NOISE || character.is_ascii_control()
}

/// The line with ASCII spaces, digits and signs, and a line feed wherever it holds a line break of
/// another kind.
pub(super) fn plain(line: &str) -> String {
    let line = without_nuls(line);
    // DOS ends a file with this mark.
    let mut rest = line.trim_end_matches([' ', '\x1a']);
    let mut text = String::with_capacity(rest.len());
    while let Some(character) = rest.chars().next() {
        let mut sequences = SEQUENCES.iter().filter(|_| "\\<&".contains(character));
        if let Some((from, to)) = sequences.find(|(from, _)| rest.starts_with(from)) {
            text.push_str(to);
            rest = &rest[from.len()..];
        } else if let Some(after) = after_terminal_code(rest) {
            rest = after;
        } else {
            text.extend(plain_character(character));
            rest = &rest[character.len_utf8()..];
        }
    }
    // Every matrix has a -1, so in one that has none the noise was a code page's dash.
    if text.contains("[\u{fffd}1,") && !text.contains("-1") {
        text = text
            .replace("\u{fffd}1,", "-1,")
            .replace("\u{fffd}1]", "-1]");
    }
    // Where a message must be one line, people write `1 1 / 2 89 / 95 3`. A date has no space.
    let only_numbers = text.bytes().all(|byte| b"0123456789 ,/".contains(&byte));
    if only_numbers && text.trim().contains(' ') && !text.contains("//") {
        text = text.replace('/', "\n");
    }
    text
}

/// UTF-16 and UTF-32 put an odd number of NULs beside every digit. Stray NULs are too few for that,
/// and must not join two digits.
fn without_nuls(line: &str) -> String {
    let nuls =
        line.trim_end_matches('\0').matches('\0').count() + usize::from(line.ends_with('\0'));
    if nuls < line.bytes().filter(u8::is_ascii_digit).count() {
        return line.replace('\0', " ");
    }
    let is_odd =
        |side: &mut dyn Iterator<Item = char>| side.take_while(|&c| c == '\0').count() % 2 == 1;
    let is_padded =
        |at: usize| is_odd(&mut line[..at].chars().rev()) || is_odd(&mut line[at + 1..].chars());
    // Any other `0` is half of a wider character, such as the ideographic space U+3000.
    let characters = line.char_indices().filter(|&(_, c)| c != '\0');
    characters
        .map(|(at, c)| if c == '0' && !is_padded(at) { ' ' } else { c })
        .collect()
}

/// Whether a matrix has a 1 after noise, which may have been a code page's dash.
pub(super) fn may_have_lost_minus(row: &str) -> bool {
    let is_one = |after: &str| after.split(|c: char| !c.is_ascii_digit()).next() == Some("1");
    row.split(NOISE).skip(1).any(is_one) && (row.contains('[') || row.contains("-1"))
}

fn plain_character(character: char) -> Option<char> {
    Some(match character {
        '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        _ if character.is_whitespace() => ' ',
        // These take no room, so the digits on either side look like one number, and are.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return None,
        '\u{202a}' | '\u{202c}' | '\u{2066}' | '\u{2069}' => return None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' => '-',
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        '、' => ',',
        _ if "‘’“”„«»「」•\u{3164}".contains(character) => ' ',
        _ => character,
    })
}

/// What follows a colour code, or the mark that a terminal puts around pasted text.
fn after_terminal_code(text: &str) -> Option<&str> {
    let is_parameter = |c: char| c.is_ascii_digit() || c == ';';
    let rest = text.strip_prefix("\x1b[")?.trim_start_matches(is_parameter);
    rest.strip_prefix(['m', 'K', '~'])
}
