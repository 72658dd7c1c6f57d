//! Tells what a row is: data, a heading, or words that may hide data.

use super::pairs::FEWEST_NUMBERS;
use super::spelling::is_illegible;
use super::tokens::Token::{self, Arrow, Close, Colon, Comma, Equals, Number, Open, Word};
use super::tokens::values;

/// Words that head what comes after a board: its answer, and the reasons for it.
#[rustfmt::skip]
const OUTPUT_WORDS: &[&str] = &[
    "output", "outputs", "stdout", "expected", "answer", "answers", "ans", "result", "explanation",
    "actual", "출력", "예제출력", "정답", "오답", "답", "결과", "설명", "힌트", "输出", "解释", "出力",
];

const INPUT_WORDS: &[&str] = &["input", "stdin", "입력", "예제입력", "输入", "入力"];

/// Words that go with either kind of heading.
#[rustfmt::skip]
const HEADING_WORDS: &[&str] = &[
    "sample", "example", "test", "case", "testcase", "your", "my", "correct", "copy",
    "예제", "예시", "복사", "테스트", "케이스", "반례", "示例",
];

/// Names under which a lone number is a count, as in `ladders: 3`.
const COUNT_NAMES: &[&str] = &["t", "n", "m", "ladders", "snakes", "사다리", "뱀"];

/// What some tokens at the start of a row are.
pub(super) enum Part {
    Data(Vec<i32>),
    /// Whatever stands before the first bracket of nested lists.
    BeforeLists,
    /// A heading such as "Sample Output 1" or "Output: 4", and how many answers it gives itself.
    Output(usize),
    Prose,
}

/// The row's first part, and its length in tokens.
pub(super) fn first_part(row: &[Token]) -> (Part, usize) {
    let data_or_prose = |length| (data(&row[..length]).map_or(Part::Prose, Part::Data), length);
    // A long row is looked through once a part, so stop at the first thing that ends this one.
    let mut heading_start = 0;
    for (at, &token) in row.iter().enumerate() {
        match token {
            Open if opens_lists(row, at) => {
                return match data_or_prose(at) {
                    (Part::Prose, _) if longest_run(&row[..at]) < 2 => (Part::BeforeLists, at),
                    part => part,
                };
            }
            Word(word) if word == "==" || is_output_word(word) => {
                if heading_start == 0 {
                    return output_heading(row);
                } else if is_number(&row[heading_start - 1]) || row.get(at + 1) == Some(&Colon) {
                    return data_or_prose(heading_start);
                }
            }
            // Words that could not be decoded may head the answer to a board on the same row.
            Word(word) if word.contains(is_illegible) => {
                let before = row[..at].last_chunk::<FEWEST_NUMBERS>();
                if before.is_some_and(|before| before.iter().all(is_number)) {
                    return data_or_prose(at);
                }
            }
            Word(word) if is_among(word, HEADING_WORDS) => {}
            Word(word) if word.contains(char::is_alphanumeric) => heading_start = at + 1,
            _ if is_number(&token) || heading_start > 0 => heading_start = at + 1,
            _ => {}
        }
    }
    data_or_prose(row.len())
}

/// The heading runs to the end of the row, or to the next input if line breaks were lost.
fn output_heading(row: &[Token]) -> (Part, usize) {
    let ends = |&at: &usize| is_input(&row[at..=at]) || row[at] == Open && opens_lists(row, at);
    let heading = &row[..(1..row.len()).find(ends).unwrap_or(row.len())];
    let colon = heading.iter().position(|it| matches!(it, Colon | Equals));
    let answers = colon.map_or(0, |colon| values(&heading[colon..]).count());
    (Part::Output(answers), heading.len())
}

/// Whether the bracket at `at` opens nested lists. Single brackets, as in `(32, 62)` or
/// `[BOJ 16928]`, only decorate.
fn opens_lists(row: &[Token], at: usize) -> bool {
    /// More tokens than the types and calls before any list's first number.
    const REACH: usize = 64;

    let (before, from) = row.split_at(at);
    if let [.., Word(name), sign @ (Equals | Colon)] = before
        && names_ladders(name).is_some()
        && (*sign == Equals || !matches!(from, [_, Number(_), ..]))
    {
        return true;
    }
    let mut depth = 0;
    for at in 0..from.len().min(REACH) {
        match from[at..] {
            [Open] | [Open, Open, ..] | [Colon] => return true,
            [Open, ..] => depth += 1,
            [Close, ..] if depth == 1 => return false,
            [Close, ..] => depth -= 1,
            [Number(_), Comma | Colon, ..] if depth > 1 => return true,
            _ => {}
        }
    }
    false
}

/// The row's numbers, if it is sure which of them are data and which belong to a label.
fn data(tokens: &[Token]) -> Option<Vec<i32>> {
    let mut data = Vec::new();
    let mut start = 0;
    for run in tokens.split(ends_run) {
        let (before, after) = (&tokens[..start], &tokens[start + run.len()..]);
        start += run.len() + 1;
        match (before, values(run).count(), after) {
            (_, 0, _) => {}
            (_, 2.., _) | ([], _, []) | ([.., Equals], ..) => data.extend(values(run)),
            ([.., Word(name), Colon], ..)
                if is_among(name, COUNT_NAMES) || is_among(name, INPUT_WORDS) =>
            {
                data.extend(values(run));
            }
            // As in `Ladder 1:` and `예제 입력 1 복사`.
            ([_, ..], _, [Colon, ..]) => {}
            (.., [Word(word), ..]) if is_heading_word(word) => {}
            _ => return None,
        }
        // A word may label or remark on numbers. It may not be a mistyped one, or a lost sign.
        if let [Word(word), rest @ ..] = after {
            let is_label =
                word.starts_with(|c: char| c.is_alphabetic() || "<$_@\u{fffd}".contains(c));
            let is_mistyped = word.contains(char::is_numeric)
                && (!data.is_empty() || rest.first().is_some_and(|next| !ends_run(next)));
            if !is_label || is_mistyped {
                return None;
            }
        }
    }
    (!data.is_empty()).then_some(data)
}

/// Whether data could be part of an explanation: a few numbers in a sentence, or a route of arrows.
pub(super) fn is_sentence(tokens: &[Token]) -> bool {
    if tokens.contains(&Arrow) {
        return !tokens.windows(2).any(|two| two.iter().all(is_number));
    }
    let lead = tokens.split(is_number).next().unwrap_or_default();
    let follows_word = matches!(lead.iter().rfind(|token| ends_run(token)), Some(Word(_)));
    follows_word && values(tokens).count() < FEWEST_NUMBERS
}

/// Whether it has the words of a title or a sentence, and is not just a slip such as `NaN,7`.
pub(super) fn is_wordy(tokens: &[Token]) -> bool {
    let letters = words(tokens).flat_map(str::chars);
    let letters = letters.filter(|&c| c.is_alphabetic() || is_illegible(c));
    letters.map(char::len_utf8).sum::<usize>() > 1 && !matches!(tokens, [_, Comma, _])
}

/// The groups of digits, in words too.
pub(super) fn figures(tokens: &[Token]) -> usize {
    let groups = words(tokens).flat_map(|word| word.split(|c: char| !c.is_numeric()));
    values(tokens).count() + groups.filter(|digits| !digits.is_empty()).count()
}

/// The most numbers that have no word between them.
pub(super) fn longest_run(tokens: &[Token]) -> usize {
    let lengths = tokens.split(ends_run).map(|run| values(run).count());
    lengths.max().unwrap_or(0)
}

pub(super) fn is_input(tokens: &[Token]) -> bool {
    words(tokens).take(4).any(|it| is_among(it, INPUT_WORDS))
}

/// Whether it is a heading of known words, such as "Test case 2".
pub(super) fn is_heading(tokens: &[Token]) -> bool {
    words(tokens).next().is_some() && words(tokens).all(is_heading_word)
}

/// Whether a comment is really Markdown's heading for an answer, as in `## Sample Output 1`.
pub(super) fn is_marked_output(text: &str) -> bool {
    let words = || {
        text.split(|c: char| !c.is_alphabetic())
            .filter(|it| !it.is_empty())
    };
    text.trim_start_matches([' ', '>', '\\']).starts_with('#')
        && words().any(is_output_word)
        && words().all(|word| is_output_word(word) || is_heading_word(word))
}

pub(super) fn is_output_word(word: &str) -> bool {
    is_among(word, OUTPUT_WORDS)
}

fn is_heading_word(word: &str) -> bool {
    is_among(word, HEADING_WORDS) || word.contains(is_illegible)
}

/// Whether a name such as `myLadders` says ladders (`true`) or snakes (`false`).
pub(super) fn names_ladders(word: &str) -> Option<bool> {
    let word = word.to_lowercase();
    let ladders = word.contains("ladder") || word.contains("사다리");
    let snakes = word.contains("snake") || word.contains("뱀");
    (ladders != snakes).then_some(ladders)
}

fn is_among(word: &str, words: &[&str]) -> bool {
    let word = word.trim_matches(|c: char| !c.is_alphabetic());
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

pub(super) fn words<'a>(tokens: &[Token<'a>]) -> impl Iterator<Item = &'a str> {
    tokens.iter().filter_map(|token| match token {
        Word(word) => Some(*word),
        _ => None,
    })
}

fn is_number(token: &Token) -> bool {
    matches!(token, Number(_))
}

fn ends_run(token: &Token) -> bool {
    matches!(token, Word(_) | Colon | Equals)
}
