//! Splits a row into numbers, words and punctuation, and leaves out its comments.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token {
    Number(i32),
    /// Anything that is nothing else, as a range of the row's text.
    Word(u32, u32),
    Open,
    Close,
    Comma,
    Arrow,
    Colon,
    Equals,
}

/// Splits a row that holds only what the judges write: numbers, spaces, commas and square
/// brackets. Long streams are all such rows. Gives up on any other.
pub(super) fn split_bare(row: &[u8], tokens: &mut Vec<Token>) -> bool {
    let mut at = 0;
    while let Some(&byte) = row.get(at) {
        match byte {
            b' ' => {}
            b',' => tokens.push(Token::Comma),
            b'[' => tokens.push(Token::Open),
            b']' => tokens.push(Token::Close),
            _ => match leading_number(&row[at..]) {
                Some((value, length)) if row.get(at + length) != Some(&b'-') => {
                    tokens.push(Token::Number(value));
                    at += length - 1;
                }
                _ => return false,
            },
        }
        at += 1;
    }
    true
}

/// Splits any row of plain spelling. `closer` is what ends the block comment that is open, before
/// the row and after it.
pub(super) fn split(row: &str, closer: &mut Option<&'static str>, tokens: &mut Vec<Token>) {
    let mut at = 0;
    loop {
        if let Some(end) = *closer {
            let Some(length) = row[at..].find(end) else {
                return;
            };
            at += length + end.len();
            *closer = None;
        }
        let rest = &row[at..];
        let after_word = matches!(tokens.last(), Some(Token::Word(..)));
        let (token, length) = match rest.as_bytes() {
            [] | [b'/', b'/', ..] => return,
            // As in `Case #2`.
            [b'#', b'0'..=b'9', ..] if after_word => (None, 1),
            [b'#', ..] => return,
            [b'/', b'*', ..] => {
                *closer = Some("*/");
                (None, 2)
            }
            [b'<', b'!', b'-', b'-', ..] => {
                *closer = Some("-->");
                (None, 4)
            }
            [b'-' | b'=', b'>', ..] => (Some(Token::Arrow), 2),
            _ if rest.starts_with('→') => (Some(Token::Arrow), '→'.len_utf8()),
            [b'[' | b'(' | b'{', ..] => (Some(Token::Open), 1),
            [b']' | b')' | b'}', ..] => (Some(Token::Close), 1),
            [b',' | b';', ..] => (Some(Token::Comma), 1),
            [b':', ..] => (Some(Token::Colon), 1),
            [b'=', b'=', ..] => (Some(Token::Word(at as u32, at as u32 + 2)), 2),
            [b'=', ..] => (Some(Token::Equals), 1),
            [byte, ..] if BLANKS.contains(byte) => (None, 1),
            _ => {
                let length = word_length(rest);
                let word = Token::Word(at as u32, (at + length) as u32);
                let number = number(&rest[..length], &rest[length..]);
                (Some(number.map_or(word, Token::Number)), length)
            }
        };
        tokens.extend(token);
        at += length;
    }
}

/// Spaces, and the marks of quotes, fences, emphasis and tables.
const BLANKS: &[u8] = b" \"'`>*|";

fn word_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let ends_word = |&at: &usize| match bytes[at..] {
        // A product or a time of day is not two numbers.
        [b'*', b'0'..=b'9', ..] => false,
        [b':', b'0'..=b'9', b'0'..=b'9', b':', ..] => false,
        [b'-', b'>', ..] | [b'/', b'/' | b'*', ..] | [b'<', ..] => true,
        [byte, ..] if BLANKS.contains(&byte) || b"[](){},;:=#".contains(&byte) => true,
        _ => bytes[at..].starts_with("→".as_bytes()),
    };
    let mut length = (1..bytes.len()).find(ends_word).unwrap_or(bytes.len());
    // The brackets of `int[][]` and `board[6][6]` belong to the name.
    if bytes[0].is_ascii_alphabetic() {
        while let Some(inside) = text[length..].strip_prefix('[')
            && let Some(after) =
                (inside.trim_start_matches(|c: char| c.is_ascii_alphanumeric())).strip_prefix(']')
        {
            length = text.len() - after.len();
        }
    }
    length
}

/// The word's value, if it is a whole number. `after` is the rest of its row.
fn number(word: &str, after: &str) -> Option<i32> {
    let word = word.strip_prefix('+').unwrap_or(word);
    let (value, length) = leading_number(word.as_bytes())?;
    let is_whole = match &word[length..] {
        "" | ".0" | ".00" => true,
        // A full stop. With more after it, it numbers a list.
        "." => after.trim().is_empty(),
        _ => false,
    };
    is_whole.then_some(value)
}

/// The number that the bytes start with, and its length. Ten digits or more make no number.
fn leading_number(bytes: &[u8]) -> Option<(i32, usize)> {
    let sign = usize::from(bytes.first() == Some(&b'-'));
    let (mut value, mut length) = (0, sign);
    while let Some(digit @ b'0'..=b'9') = bytes.get(length) {
        if length == sign + 9 {
            return None;
        }
        value = 10 * value + i32::from(digit - b'0');
        length += 1;
    }
    (length > sign).then_some((if sign == 1 { -value } else { value }, length))
}
