//! Undoes what editors, web pages, terminals and string literals do to a text's characters.

/// Spellings of more than one character.
const SEQUENCES: &[(&str, &str)] = &[
    ("\\r\\n", "\n"),
    ("\\n", "\n"),
    ("\\r", "\n"),
    ("\\t", " "),
    ("<br>", "\n"),
    ("<br/>", "\n"),
    ("<br />", "\n"),
    ("&nbsp;", " "),
    ("&quot;", " "),
    ("&gt;", ">"),
    ("&minus;", "-"),
];

/// The line with ASCII spaces, digits and signs, and a line feed wherever it holds a line break of
/// another kind. `None` if it has a character that no text has.
pub(super) fn plain(line: &str) -> Option<String> {
    // Padding, and the end-of-file mark of DOS.
    let mut rest = line.trim_end_matches(['\0', '\x1a']);
    let mut text = String::with_capacity(rest.len());
    while let Some(character) = rest.chars().next() {
        if let Some((from, to)) = SEQUENCES.iter().find(|(from, _)| rest.starts_with(from)) {
            text.push_str(to);
            rest = &rest[from.len()..];
        } else if let Some(after) = after_terminal_code(rest) {
            rest = after;
        } else if character.is_ascii_control() && !character.is_whitespace() {
            return None;
        } else {
            text.extend(plain_character(character));
            rest = &rest[character.len_utf8()..];
        }
    }
    // Where a message must be one line, people write `1 1 / 2 89 / 95 3`. A date has no space.
    let only_numbers = text.bytes().all(|byte| b"0123456789 ,/".contains(&byte));
    if only_numbers && text.trim().contains(' ') && !text.contains("//") {
        text = text.replace('/', "\n");
    }
    Some(text)
}

/// The row without the bullet or the number of a list item, if what follows is a count or a pair.
/// Before anything else, `- 1` may be a matrix's -1 that has come apart.
pub(super) fn without_list_mark(row: &str) -> &str {
    let is_mark = |word: &str| match word.strip_suffix(['.', ')']) {
        Some(digits) => digits.parse::<u8>().is_ok(),
        None => word == "-" || word == "+",
    };
    let is_data = |item: &str| {
        let numbers = item.split([' ', ',', '→']).filter(|word| !word.is_empty());
        let numbers = numbers.filter(|word| *word != "->");
        (1..=2).contains(&numbers.clone().count())
            && numbers.flat_map(str::bytes).all(|it| it.is_ascii_digit())
    };
    match row.trim_start_matches([' ', '>']).split_once(' ') {
        Some((mark, item)) if is_mark(mark) && is_data(item) => item,
        _ => row,
    }
}

fn plain_character(character: char) -> Option<char> {
    Some(match character {
        '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        _ if character.is_whitespace() => ' ',
        // These take no room, so the digits on either side look like one number, and are.
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return None,
        '\u{202a}' | '\u{202c}' | '\u{2066}' | '\u{2069}' => return None,
        // Markdown and shells escape brackets, signs and quotes.
        '\\' => return None,
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' => '-',
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        '、' => ',',
        '‘' | '’' | '“' | '”' | '„' | '«' | '»' | '「' | '」' | '•' | '\u{3164}' => {
            ' '
        }
        _ => character,
    })
}

/// What follows a colour code, or the mark that a terminal puts around pasted text.
fn after_terminal_code(text: &str) -> Option<&str> {
    let is_parameter = |c: char| c.is_ascii_digit() || c == ';';
    let rest = text.strip_prefix("\x1b[")?.trim_start_matches(is_parameter);
    rest.strip_prefix(['m', 'K', '~'])
}
