//! Tells what a row is: data, a heading, or words that may hide data.

use super::pieces::FEWEST_NUMBERS;
use super::rows::Row;
use super::tokens::Token;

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
    Numbers(Numbers),
    /// Whatever stands before a literal's first bracket.
    BeforeLiteral,
    /// A heading such as "Sample Output 1" or "Output: 4", and how many answers it gives itself.
    Output {
        answers: usize,
        longest_run: usize,
    },
    Prose(Prose),
}

pub(super) struct Numbers {
    pub values: Vec<i32>,
    /// Whether they could be part of an explanation: a few in a sentence, or a route of arrows.
    pub is_sentence: bool,
    pub is_input: bool,
}

pub(super) struct Prose {
    /// The groups of digits, in words too.
    pub figures: usize,
    /// The most numbers that stand side by side.
    pub longest_run: usize,
    /// Whether it has the words of a title or a sentence, and not just a slip among numbers.
    pub is_wordy: bool,
    /// Whether it is a heading of known words, such as "Test case 2".
    pub is_known: bool,
    pub is_input: bool,
}

/// The first part of what is left of the row, and its length in tokens.
pub(super) fn first_part(row: &Row) -> (Part, usize) {
    let rest = row.rest();
    // A long row is looked through once a part, so stop at the first thing that ends this one.
    let mut heading_start = 0;
    for (at, &token) in rest.iter().enumerate() {
        let word = row.word(token);
        if token == Token::Open && opens_literal(row, at) {
            return match data_or_prose(row, &rest[..at]) {
                Part::Prose(prose) if prose.longest_run < 2 => (Part::BeforeLiteral, at),
                part => (part, at),
            };
        } else if word.is_some_and(|word| word == "==" || is_among(word, OUTPUT_WORDS)) {
            if heading_start == 0 {
                return output_heading(row);
            }
            let is_after_data = matches!(rest[heading_start - 1], Token::Number(_));
            if is_after_data || rest.get(at + 1) == Some(&Token::Colon) {
                return (data_or_prose(row, &rest[..heading_start]), heading_start);
            }
        } else if !word.is_some_and(|word| is_among(word, HEADING_WORDS)) {
            let is_decoration = heading_start == 0 && !matches!(token, Token::Number(_));
            if !is_decoration || word.is_some_and(|word| word.contains(char::is_alphanumeric)) {
                heading_start = at + 1;
            }
        }
    }
    (data_or_prose(row, rest), rest.len())
}

/// Whether a comment is really Markdown's heading for an answer, as in `## Sample Output 1`.
pub(super) fn is_marked_output(text: &str) -> bool {
    let words = || {
        text.split(|c: char| !c.is_alphabetic())
            .filter(|word| !word.is_empty())
    };
    text.trim_start_matches([' ', '>']).starts_with('#')
        && words().any(|word| is_among(word, OUTPUT_WORDS))
        && words().all(|word| is_among(word, OUTPUT_WORDS) || is_among(word, HEADING_WORDS))
}

pub(super) fn is_output_word(word: &str) -> bool {
    is_among(word, OUTPUT_WORDS)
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

/// The heading runs to the end of the row, or to the next input if line breaks were lost.
fn output_heading(row: &Row) -> (Part, usize) {
    let rest = row.rest();
    let is_input = |at: usize| {
        row.word(rest[at])
            .is_some_and(|word| is_among(word, INPUT_WORDS))
    };
    let ends_heading =
        |&at: &usize| is_input(at) || rest[at] == Token::Open && opens_literal(row, at);
    let heading = &rest[..(1..rest.len()).find(ends_heading).unwrap_or(rest.len())];
    let colon = heading.iter().position(is_assignment);
    let runs = heading.split(|token| !matches!(token, Token::Number(_)));
    let output = Part::Output {
        answers: colon.map_or(0, |colon| values(&heading[colon..]).count()),
        longest_run: runs.map(<[Token]>::len).max().unwrap_or(0),
    };
    (output, heading.len())
}

/// Whether the bracket at `at` opens nested lists. Single brackets, as in `(32, 62)` or
/// `[BOJ 16928]`, only decorate.
fn opens_literal(row: &Row, at: usize) -> bool {
    /// More tokens than the types and calls before any literal's first number.
    const REACH: usize = 64;

    let (before, from) = row.rest().split_at(at);
    if let [.., name, Token::Equals | Token::Colon] = before
        && row.word(*name).and_then(names_ladders).is_some()
        && (before.ends_with(&[Token::Equals]) || !matches!(from, [_, Token::Number(_), ..]))
    {
        return true;
    }
    let mut depth = 0;
    for at in 0..from.len().min(REACH) {
        match from[at..] {
            [Token::Open] | [Token::Open, Token::Open, ..] | [Token::Colon] => return true,
            [Token::Open, ..] => depth += 1,
            [Token::Close, ..] if depth == 1 => return false,
            [Token::Close, ..] => depth -= 1,
            [Token::Number(_), Token::Comma | Token::Colon, ..] if depth > 1 => return true,
            _ => {}
        }
    }
    false
}

fn data_or_prose(row: &Row, tokens: &[Token]) -> Part {
    let words = || tokens.iter().filter_map(|&token| row.word(token));
    let is_input = words().take(4).any(|word| is_among(word, INPUT_WORDS));
    if let Some(values) = data(row, tokens) {
        return Part::Numbers(Numbers {
            is_sentence: is_sentence(tokens, values.len()),
            values,
            is_input,
        });
    }
    let digit_groups = |word: &str| {
        let groups = word.split(|c: char| !c.is_numeric());
        groups.filter(|digits| !digits.is_empty()).count()
    };
    let run_lengths = || tokens.split(ends_run).map(|run| values(run).count());
    let letters = words().flat_map(str::chars).filter(|c| c.is_alphabetic());
    // As in `NaN,7`.
    let is_broken_pair = matches!(tokens, [_, Token::Comma, _]);
    Part::Prose(Prose {
        figures: values(tokens).count() + words().map(digit_groups).sum::<usize>(),
        longest_run: run_lengths().max().unwrap_or(0),
        is_wordy: letters.map(char::len_utf8).sum::<usize>() > 1 && !is_broken_pair,
        is_known: words().next().is_some() && words().all(|word| is_among(word, HEADING_WORDS)),
        is_input,
    })
}

/// The row's numbers, if it is sure which of them are data and which belong to a label.
fn data(row: &Row, tokens: &[Token]) -> Option<Vec<i32>> {
    let mut data = Vec::new();
    let mut start = 0;
    for run in tokens.split(ends_run) {
        let (before, after) = (&tokens[..start], &tokens[start + run.len()..]);
        start += run.len() + 1;
        let next_word = after.first().and_then(|&token| row.word(token));
        let is_named = |names| match before {
            [.., name, Token::Colon] => row.word(*name).is_some_and(|name| is_among(name, names)),
            [.., last] => *last == Token::Equals,
            [] => after.is_empty(),
        };
        match values(run).count() {
            0 => {}
            1 if is_named(COUNT_NAMES) || is_named(INPUT_WORDS) => data.extend(values(run)),
            // As in `Ladder 1:` and `예제 입력 1 복사`.
            1 if !before.is_empty() && after.first() == Some(&Token::Colon) => {}
            1 if next_word.is_some_and(|word| is_among(word, HEADING_WORDS)) => {}
            1 => return None,
            _ => data.extend(values(run)),
        }
        // A word may label or remark on numbers. It may not be a mistyped one, or a lost sign.
        if let Some(word) = next_word {
            let is_label = word.starts_with(|c: char| c.is_alphabetic() || "<$_@".contains(c));
            let is_mistyped = word.contains(char::is_numeric)
                && (!data.is_empty() || after.get(1).is_some_and(|next| !ends_run(next)));
            if !is_label || is_mistyped {
                return None;
            }
        }
    }
    (!data.is_empty()).then_some(data)
}

fn is_sentence(tokens: &[Token], numbers: usize) -> bool {
    let is_number = |token: &Token| matches!(token, Token::Number(_));
    if tokens.contains(&Token::Arrow) {
        return !tokens.windows(2).any(|two| two.iter().all(is_number));
    }
    let lead = tokens.split(is_number).next().unwrap_or_default();
    let follows_word = lead
        .iter()
        .rfind(|token| ends_run(token))
        .is_some_and(|last| !is_assignment(last));
    follows_word && numbers < FEWEST_NUMBERS
}

fn is_assignment(token: &Token) -> bool {
    matches!(token, Token::Colon | Token::Equals)
}

fn ends_run(token: &Token) -> bool {
    matches!(token, Token::Word(..)) || is_assignment(token)
}

pub(super) fn values(tokens: &[Token]) -> impl Iterator<Item = i32> {
    tokens.iter().filter_map(|token| match token {
        Token::Number(value) => Some(*value),
        _ => None,
    })
}
