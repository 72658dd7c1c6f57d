//! Splits a row into numbers, words and punctuation, and leaves out its comments.
//!
//! A row is a line as its writer meant it: `1 1\n2 89`, with the backslash typed out, is one line
//! and two rows.

use super::spelling::NOISE;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    Number(i32),
    /// Anything that is nothing else.
    Word(&'a str),
    Open,
    Close,
    Comma,
    Arrow,
    Colon,
    Equals,
}

use Token::{Arrow, Close, Colon, Comma, Equals, Number, Open, Word};

/// Spaces, and the marks of quotes, fences, emphasis, tables and escapes.
const BLANKS: &[u8] = b" \"'`>*|\\";

/// Splits a line that holds only what the judges write: numbers, spaces, commas and square
/// brackets. Long streams are all such lines. Gives up on any other.
pub(super) fn split_bare(mut line: &[u8], tokens: &mut Vec<Token>) -> bool {
    while let [byte, rest @ ..] = line {
        line = match byte {
            b' ' => rest,
            b',' | b'[' | b']' => {
                tokens.extend(punctuation(*byte));
                rest
            }
            _ => match leading_number(line) {
                Some((value, rest)) if rest.first() != Some(&b'-') => {
                    tokens.push(Number(value));
                    rest
                }
                _ => return false,
            },
        };
    }
    true
}

/// Splits any row of plain spelling. `closer` is what ends the block comment that is open, before
/// the row and after it.
pub(super) fn split<'a>(mut rest: &'a str, closer: &mut Option<&'static str>) -> Vec<Token<'a>> {
    let mut tokens = Vec::new();
    loop {
        if let Some(end) = *closer {
            let Some((_, after)) = rest.split_once(end) else {
                break;
            };
            (rest, *closer) = (after, None);
        }
        let (token, length) = match rest.as_bytes() {
            // As in `Case #2`.
            [b'#', b'0'..=b'9', ..] if matches!(tokens.last(), Some(Word(_))) => (None, 1),
            [] | [b'#', ..] | [b'/', b'/', ..] => break,
            [b'/', b'*', ..] => {
                *closer = Some("*/");
                (None, 2)
            }
            [b'<', b'!', b'-', b'-', ..] => {
                *closer = Some("-->");
                (None, 4)
            }
            [b'-' | b'=', b'>', ..] => (Some(Arrow), 2),
            [b'=', b'=', ..] => (Some(Word("==")), 2),
            [byte, ..] if is_separator(*byte) => (punctuation(*byte), 1),
            _ if rest.starts_with('→') => (Some(Arrow), '→'.len_utf8()),
            _ if rest.starts_with(NOISE) => noise(rest, matches!(tokens.last(), Some(Number(_)))),
            _ => {
                let (word, after) = rest.split_at(word_length(rest));
                (Some(number(word, after).unwrap_or(Word(word))), word.len())
            }
        };
        tokens.extend(token);
        rest = &rest[length..];
    }
    without_list_mark(tokens)
}

fn punctuation(byte: u8) -> Option<Token<'static>> {
    match byte {
        b'[' | b'(' | b'{' => Some(Open),
        b']' | b')' | b'}' => Some(Close),
        b',' | b';' => Some(Comma),
        b':' => Some(Colon),
        b'=' => Some(Equals),
        _ => None,
    }
}

fn is_separator(byte: u8) -> bool {
    BLANKS.contains(&byte) || punctuation(byte).is_some()
}

/// Undecoded bytes are a word where they stand like one, and otherwise a space or an arrow.
fn noise(text: &str, after_number: bool) -> (Option<Token<'_>>, usize) {
    let (noise, rest) = text.split_at(text.len() - text.trim_start_matches(NOISE).len());
    let is_short = noise.chars().count() <= 1 + usize::from(after_number);
    let is_space = is_short || rest.starts_with(|c| "0123456789-,[]".contains(c));
    ((!is_space).then_some(Word(noise)), noise.len())
}

fn word_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let ends_word = |&at: &usize| match bytes[at - 1..] {
        // A slip inside a number, as in `8\9` and `8#9`, makes a word of it all.
        [b'0'..=b'9', b'\\' | b'#' | b'\'' | b'`', b'0'..=b'9', ..] => false,
        [b'0'..=b'9', b'/', b'/', b'0'..=b'9', ..] => false,
        // A product or a time of day is not two numbers.
        [_, b'*', b'0'..=b'9', ..] => false,
        [_, b':', b'0'..=b'9', b'0'..=b'9', b':', ..] => false,
        [_, b'-', b'>', ..] | [_, b'/', b'/' | b'*', ..] | [_, b'<' | b'#', ..] => true,
        [_, byte, ..] if is_separator(byte) => true,
        _ => (text.get(at..)).is_some_and(|rest| rest.starts_with(['→', NOISE])),
    };
    let mut length = (1..bytes.len()).find(ends_word).unwrap_or(bytes.len());
    // The brackets of `int[][]` and `board[6][6]` belong to the name.
    while bytes[0].is_ascii_alphabetic()
        && let Some(inside) = text[length..].strip_prefix('[')
        && let Some(after) =
            (inside.trim_start_matches(|c: char| c.is_ascii_alphanumeric())).strip_prefix(']')
    {
        length = text.len() - after.len();
    }
    length
}

/// The word's value, if it is a whole number. `after` is the rest of its row.
fn number(word: &str, after: &str) -> Option<Token<'static>> {
    let (value, tail) = leading_number(word.strip_prefix('+').unwrap_or(word).as_bytes())?;
    // A full stop with more after it numbers a list.
    let is_whole = matches!(tail, b"" | b".0" | b".00") || tail == b"." && after.trim().is_empty();
    is_whole.then_some(Number(value))
}

/// The number that the bytes start with, and what follows. Ten digits or more make no number.
fn leading_number(bytes: &[u8]) -> Option<(i32, &[u8])> {
    let (sign, digits) = bytes.strip_prefix(b"-").map_or((1, bytes), |it| (-1, it));
    let (mut value, mut length) = (0, 0);
    while let Some(digit @ b'0'..=b'9') = digits.get(length) {
        if length == 9 {
            return None;
        }
        value = 10 * value + i32::from(digit - b'0');
        length += 1;
    }
    (length > 0).then_some((sign * value, &digits[length..]))
}

/// Drops the bullet or the number of a list item, if what follows is a count or a pair. Before
/// anything else, `- 1` may be a matrix's -1 that has come apart.
fn without_list_mark(tokens: Vec<Token>) -> Vec<Token> {
    let is_ordinal = |digits: &str| digits.parse::<u8>().is_ok();
    let item = match &tokens[..] {
        [Word("-" | "+"), item @ ..] | [Number(0..=255), Close, item @ ..] => item,
        [Word(mark), item @ ..] if mark.strip_suffix('.').is_some_and(is_ordinal) => item,
        _ => return tokens,
    };
    match item {
        [Number(0..), rest @ ..] => match rest {
            [] | [Comma] | [Number(0..)] | [Comma | Arrow, Number(0..)] => item.to_vec(),
            [Number(0..), Comma] | [Comma | Arrow, Number(0..), Comma] => item.to_vec(),
            _ => tokens,
        },
        _ => tokens,
    }
}

pub(super) fn values(tokens: &[Token]) -> impl Iterator<Item = i32> {
    tokens.iter().filter_map(|token| match token {
        Number(value) => Some(*value),
        _ => None,
    })
}
