//! What holds for any board and any bytes.

use std::io::{self, Read};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{advice, inputs, read};
use crate::board::write;
use crate::testing::{any_board, seeded};
use crate::{Board, Rules};

/// A text in UTF-8, or in UTF-16 or UTF-32 of either byte order.
fn encoded(text: &str, width: usize, big_endian: bool) -> Vec<u8> {
    let units: Vec<u32> = match width {
        1 => return text.into(),
        2 => text.encode_utf16().map(u32::from).collect(),
        _ => text.chars().map(u32::from).collect(),
    };
    let bytes = |unit: u32| match big_endian {
        true => unit.to_be_bytes()[4 - width..].to_vec(),
        false => unit.to_le_bytes()[..width].to_vec(),
    };
    units.into_iter().flat_map(bytes).collect()
}

prop_compose! {
    /// A board, and its text with one decoration of each kind.
    fn decorated()(
        board in any_board(),
        mark in select(&["", "\u{feff}"][..]),
        above in select(&["", "```\n", "예제 입력 2 복사\n", "입력\n", "# 3 7\n", "Example 1:\n\n"][..]),
        below in select(&["", "```", "Output: 4", "예제 출력 2\n5\n", "Explanation\nRoll 5, then 6."][..]),
        space in select(&[" ", "\t", "\u{a0}", "  ", ",", "\u{2003}"][..]),
        minus in select(&["-", "−", "–"][..]),
        inner_break in select(&["\n", "\n\n", " \n> ", " // 1 2\n", " "][..]),
        line_end in select(&["\n", "\r\n", "\r", "\r\r\n", "\u{85}", "\u{2028}", "\\n"][..]),
        width in select(&[1, 1, 2, 4][..]),
        big_endian: bool,
    ) -> (Board, Vec<u8>) {
        let text = board.to_string().replace(' ', space).replace('-', minus);
        let text = text.replace("],", "],\n").trim_end().replace('\n', inner_break);
        let text = format!("{mark}{above}{text}\n{below}").replace('\n', line_end);
        // Only UTF-16's byte-order mark makes a wide text more than its ASCII characters.
        let is_decoded = width == 2 && !mark.is_empty();
        let headings = if line_end == "\\n" { [above, below] } else { ["", ""] };
        let boards_lines = [space, minus, line_end, headings[0], headings[1]].concat();
        let width = if is_decoded || boards_lines.is_ascii() { width } else { 1 };
        (board, encoded(&text, width, big_endian))
    }
}

/// Bytes that get deep into the reader: noise, a jumble of what it knows, or a damaged board.
fn hostile() -> impl Strategy<Value = Vec<u8>> {
    #[rustfmt::skip]
    const FRAGMENTS: &[&str] = &[
        "1 ", "1\n", "0 ", "2 ", "3\n", "9 ", "14\n", "100 ", "-1", "-1 ", "\n", "\r", ",", "[", "[[",
        "]", "]]", "(", ")", "=", ":", "==", "->", "#", "/", "*", "<", "\\n", "ladders", "snakes = ",
        "Output", "Input ", "case ", "x", "뱀", "→", "\0", ".", "- ", "ladder 2→9", ", snake 8→3", "3 × 3, ",
    ];
    let edits = vec((any::<Index>(), 0..4usize, select(FRAGMENTS)), 1..3);
    let sound = prop_oneof![
        decorated().prop_map(|(_, bytes)| bytes),
        any_board().prop_map(|board| board.to_string().into_bytes()),
    ];
    let damaged = (sound, edits).prop_map(|(mut bytes, edits)| {
        for (at, length, fragment) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + length), fragment.bytes());
        }
        bytes
    });
    let jumble = vec(select(FRAGMENTS), 0..24).prop_map(|all| all.concat().into_bytes());
    prop_oneof![1 => vec(any::<u8>(), 0..40), 4 => jumble, 4 => damaged]
}

/// Hands its bytes over in pieces of the given sizes. A size of 0 is an interruption.
struct Chunks<'a, I>(&'a [u8], I);

impl<I: Iterator<Item = usize>> Read for Chunks<'_, I> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.1.next().unwrap_or(1).min(buffer.len()) {
            0 => Err(io::ErrorKind::Interrupted.into()),
            size => self.0.read(&mut buffer[..size]),
        }
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_decorated_board_reads_back((board, bytes) in decorated()) {
        for rules in [None, Some(board.rules())] {
            prop_assert_eq!(read(&bytes, rules), Ok(vec![board.clone()]));
        }
    }

    #[test]
    fn a_summary_reads_back(board in any_board()) {
        prop_assert_eq!(Board::parse(&board.summary(), board.rules()), Ok(board));
    }

    #[test]
    fn a_stream_of_any_judges_inputs_reads_back(boards in vec(any_board(), 1..6)) {
        let text: String = boards.iter().map(Board::to_string).collect();
        prop_assert_eq!(read(text, None), Ok(boards));
    }

    #[test]
    fn several_cases_read_back_with_or_without_line_breaks(
        cases in vec(crate::strategy::boards(Rules::HackerRank), 1..=10),
    ) {
        let text = write::input(&cases);
        for text in [text.replace('\n', " "), text] {
            let found: Vec<_> = inputs(text.as_bytes(), None).collect();
            prop_assert_eq!(found, [Ok(cases.clone())]);
        }
    }

    #[test]
    fn a_lost_number_never_gives_another_board(board in any_board(), lost: Index) {
        let text = board.to_string();
        let mut words: Vec<&str> = text.split_inclusive([' ', '\n', ',']).collect();
        let lost = lost.index(words.len());
        let rest = words[lost].replace(|c: char| c == '-' || c.is_ascii_digit(), "");
        words[lost] = &rest;
        if let Ok(found) = read(words.concat(), None) {
            prop_assert_eq!(Vec::from_iter(found.iter().map(Board::jumps)), [board.jumps()]);
        }
    }

    #[test]
    fn a_stray_character_never_gives_another_board(
        board in any_board(),
        at: Index,
        stray in prop_oneof![0..128u8, select(&b"\\#\0\xa0"[..])],
    ) {
        let mut text = board.to_string().into_bytes();
        let at = at.index(text.len());
        // A digit makes another number, and so do a minus sign before a 1 and a point before a 0.
        if !stray.is_ascii_digit() && !matches!(&[stray, text[at]], b"-1" | b".0") {
            text.insert(at, stray);
        }
        if let Ok(found) = read(text, None) {
            prop_assert_eq!(Vec::from_iter(found.iter().map(Board::jumps)), [board.jumps()]);
        }
    }

    #[test]
    fn any_bytes_give_boards_that_read_back_or_a_cure_that_works(
        bytes in hostile(),
        rules in proptest::option::of(select(Rules::ALL)),
    ) {
        for (index, input) in inputs(&bytes[..], rules).enumerate() {
            let message = match input {
                Ok(cases) => {
                    prop_assert_eq!(read(write::input(&cases), None), Ok(cases));
                    continue;
                }
                Err(error) => advice(&error),
            };
            prop_assert!(message.len() < 600 && !message.contains(char::is_control));
            for &other in Rules::ALL {
                if index == 0 && message.contains(&format!("`--rules {other}`")) {
                    let first = inputs(&bytes[..], Some(other)).next();
                    prop_assert!(matches!(first, Some(Ok(_))), "{message}, but {first:?}");
                }
            }
        }
    }

    #[test]
    fn how_the_bytes_arrive_changes_nothing(
        bytes in prop_oneof![hostile(), decorated().prop_map(|(_, bytes)| bytes)],
        sizes in vec(0..9usize, 0..60),
    ) {
        let whole: Vec<_> = inputs(&bytes[..], None).collect();
        let pieces: Vec<_> = inputs(Chunks(&bytes, sizes.into_iter()), None).collect();
        prop_assert_eq!(whole, pieces);
    }
}
