//! Splits a row into tokens. A row is a line as its writer meant it: `1 1\n2 89`, with the
//! backslash typed out, is one line and two rows.
//!
//! Each token has a kind, which is one character. A row's kinds spell its *shape*, so
//! `Ladder 1: 2 -> 89` has the shape `ln:n>n`, and later steps match patterns against that.
//!
//! | Kind | Token |
//! | --- | --- |
//! | `n` | a whole number |
//! | `[` `]` `,` `:` `=` `>` | any opening or closing bracket, comma or semicolon, colon, `=`, arrow |
//! | `i` `o` `h` | a word that heads an input, an output, or either |
//! | `l` `s` `0` | a name for ladders, a name for snakes, and `no jumps` |
//! | `w` `d` `?` | any other word: plain, with digits in it, or illegible |
//! | `c` `-` | a single letter or a prompt's `$`, and other symbols |
//! | `x` | digits that make no whole number, such as `1O` |

use super::spelling::{Pattern, is_illegible, pattern};

#[rustfmt::skip]
const KNOWN_WORDS: &[(u8, &[&str])] = &[
    (b'i', &["input", "stdin", "입력", "예제입력", "输入", "入力"]),
    (b'o', &["output", "outputs", "stdout", "expected", "answer", "answers", "ans", "result"]),
    (b'o', &["explanation", "actual", "출력", "예제출력", "정답", "오답", "답", "결과", "설명", "힌트"]),
    (b'o', &["输出", "解释", "出力"]),
    (b'h', &["sample", "example", "test", "case", "testcase", "your", "my", "correct", "copy"]),
    (b'h', &["예제", "예시", "복사", "테스트", "케이스", "반례", "示例"]),
];

/// What no token includes, such as a quote or a table's bar, is passed over like a space.
static TOKEN: Pattern = pattern!(
    &r#"(?x)
      no\ jumps | ==
    | [A-Za-z]\w* (\[\w*\])+          # a type or an array, as in int[][]
    | \d+ (:\d\d){2}                  # a time of day
    | PART* \d [\\\#'`] \d PART*      # a slip inside a number, as in 8\9
    | PART+ \* \d PART*               # a product
    | <? PART+
    | [\[\](){},;:=→]"#
        .replace("PART", r#"[^\[\](){},;:=→\ "'`<>*|\\\#]"#)
);

/// What opens a comment, after what only seems to: a slip such as `8#9`, and `Case #2`.
static COMMENT: Pattern = pattern!(r"\d(#|//)\d|[^ -@\[-`{-~] *#\d|#|//|/\*|<!--");

/// A bullet or a list's number, and then a count or a pair. Before anything else, `- 1` may be a
/// matrix's -1 that has come apart.
static LIST_ITEM: Pattern =
    pattern!(r#"^[ >\\"'`*]*(?:[-+] |\d+\. |\d+\) )([ "'`*]*\d+([ ,;→]+\d+)?[ ,;"'`*\\]*)$"#);

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: u8,
    /// Its value, if it is a number.
    pub value: i32,
    pub text: &'a str,
}

/// Splits a line that holds only what the judges write: numbers, spaces, commas and square
/// brackets. Long streams are all such lines, and need no patterns. Gives up on any other.
pub(super) fn split_bare(mut line: &[u8], tokens: &mut Vec<Token>) -> bool {
    while let [byte, rest @ ..] = line {
        let (kind, value, rest) = match *byte {
            b' ' | b',' | b'[' | b']' => (*byte, 0, rest),
            _ => match leading_number(line) {
                // Most of a matrix is `-1,-1`, where the comma says nothing.
                Some((value, [b',', rest @ ..])) if rest.starts_with(b"-1") => (b'n', value, rest),
                Some((value, rest)) if rest.first() != Some(&b'-') => (b'n', value, rest),
                _ => return false,
            },
        };
        if kind != b' ' {
            let text = "";
            tokens.push(Token { kind, value, text });
        }
        line = rest;
    }
    true
}

/// The row without its comments, its list mark and its full stop. `closer` is what ends the block
/// comment that is open, before the row and after it.
pub(super) fn content(mut rest: &str, closer: &mut Option<&'static str>) -> String {
    let mut text = String::new();
    while let Some((_, after)) = rest.split_once(closer.unwrap_or("")) {
        *closer = None;
        let Some(found) = COMMENT.find(after) else {
            text += after;
            break;
        };
        text += &after[..found.start()];
        match found.as_str() {
            "#" | "//" => break,
            "/*" => *closer = Some("*/"),
            "<!--" => *closer = Some("-->"),
            other => text += other,
        }
        text += if closer.is_some() { " " } else { "" };
        rest = &after[found.end()..];
    }
    let text = text.trim_end().replace("->", "→").replace("=>", "→");
    let text = text.strip_suffix('.').unwrap_or(&text);
    LIST_ITEM.replace(text, "$1").into()
}

pub(super) fn split(content: &str) -> Vec<Token<'_>> {
    let token = |text| {
        let (kind, value) = number(text).map_or_else(|| (kind(text), 0), |value| (b'n', value));
        Token { kind, value, text }
    };
    (TOKEN.find_iter(content).map(|found| token(found.as_str()))).collect()
}

/// How many runs of digits the text has.
pub(super) fn figures(text: &str) -> usize {
    let runs = text.split(|character: char| !character.is_numeric());
    runs.filter(|digits| !digits.is_empty()).count()
}

pub(super) fn shape(tokens: &[Token]) -> String {
    tokens.iter().map(|token| char::from(token.kind)).collect()
}

fn kind(text: &str) -> u8 {
    let name = (text.trim_matches(|c: char| !c.is_alphabetic())).to_lowercase();
    let known = KNOWN_WORDS.iter().find(|(_, all)| all.contains(&&*name));
    let ladders = name.contains("ladder") || name.contains("사다리");
    let snakes = name.contains("snake") || name.contains("뱀");
    let is_name = !text.starts_with(char::is_numeric);
    match (text, known) {
        ("[" | "(" | "{", _) => b'[',
        ("]" | ")" | "}", _) => b']',
        ("," | ";", _) => b',',
        (":" | "=", _) => text.as_bytes()[0],
        ("→", _) => b'>',
        ("==", _) => b'o',
        ("no jumps", _) => b'0',
        ("$" | "_" | "@", _) => b'c',
        (_, Some((kind, _))) if is_name => *kind,
        _ if is_name && ladders != snakes => [b's', b'l'][usize::from(ladders)],
        _ if text.contains(char::is_numeric) => [b'x', b'd'][usize::from(name.len() > 1)],
        _ if text.contains(is_illegible) => b'?',
        _ => match name.len() {
            0 => b'-',
            1 => b'c',
            _ => b'w',
        },
    }
}

fn number(word: &str) -> Option<i32> {
    let (value, rest) = leading_number(word.strip_prefix('+').unwrap_or(word).as_bytes())?;
    matches!(rest, b"" | b".0" | b".00").then_some(value)
}

/// The number that the bytes start with, and what follows. Ten digits or more make no number.
fn leading_number(bytes: &[u8]) -> Option<(i32, &[u8])> {
    let (sign, digits) = (bytes.strip_prefix(b"-")).map_or((1, bytes), |rest| (-1, rest));
    let (mut value, mut length) = (0, 0);
    while let Some(digit @ b'0'..=b'9') = digits.get(length).filter(|_| length < 9) {
        value = 10 * value + i32::from(digit - b'0');
        length += 1;
    }
    let is_whole = length > 0 && !digits.get(length).is_some_and(u8::is_ascii_digit);
    is_whole.then_some((sign * value, &digits[length..]))
}
