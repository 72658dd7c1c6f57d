//! Sources that are slow, broken or very long.

use std::io::{self, Read};

use super::inputs;
use crate::Rules;

/// Fails when read, where a terminal would wait.
struct Stalled;

impl Read for Stalled {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("stalled"))
    }
}

#[test]
fn a_pasted_board_is_answered_without_waiting_for_more() {
    for text in [
        "1 1\n2 9\n8 3\n",
        "1 1\r2 9\r8 3\r",
        "1 1 2 9 5 3\n",
        "1 1 2 9 1 8 3\n",
        "1\n1\n2 9\n1\n8 3\n",
        "1\n2,2\n2,9 3,10\n8,4 7,5\n",
        "3\n2 9\n3 10\n4 11\n1\n8 5\n",
        "[[-1,-1],\n[-1,3]]\n",
        "-1 -1\n-1 3\n-1 -1\n",
        "ladders = [[2,9]]\nsnakes = [[8,3]]\n",
    ] {
        for rules in [None, Some(Rules::LeetCode)] {
            let mut inputs = inputs(text.as_bytes().chain(Stalled), rules);
            assert!(matches!(inputs.next(), Some(Ok(_))), "{text:?}");
            let error = inputs.next().unwrap().unwrap_err();
            assert_eq!(error.to_string(), "cannot be read: stalled");
            assert!(inputs.next().is_none());
        }
    }
}

#[test]
fn one_end_of_file_is_enough() {
    /// Ends once, as a terminal does at Ctrl-D, and then stalls.
    struct Terminal(Option<&'static [u8]>);

    impl Read for Terminal {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let count = (self.0.as_mut())
                .map_or_else(|| Stalled.read(&mut []), |inner| inner.read(buffer))?;
            self.0.take_if(|_| count == 0);
            Ok(count)
        }
    }

    let found = inputs(Terminal(Some(b"1 1\n2 9\n8 3\n")), None);
    assert_eq!(Vec::from_iter(found.map(|input| input.is_ok())), [true]);
}

#[test]
fn a_flood_of_junk_is_refused_within_the_limits() {
    let (line, input) = ("longer than 64 KiB", "1 MiB of text");
    // Long lines reach the limit in fewer steps.
    let [words, comment, binary] = ["y", "/*", "\x01\x02"].map(|text| format!("{text:200}\n"));
    for (text, cause) in [
        ("7", line),
        ("1 ", line),
        ("[", line),
        ("\0", line),
        ("[\n", "more than 16 deep"),
        ("\r\n", input),
        (&words, input),
        (&comment, input),
        ("100 100\n", "number of ladders"),
        (&binary, input),
        ("7\x02\n", "binary data"),
    ] {
        let junk = text.repeat((4 << 20) / text.len());
        let mut unread = junk.as_bytes();
        let first = inputs(&mut unread, None).next().unwrap();
        let message = first.unwrap_err().to_string();
        assert!(message.contains(cause), "{text:?}: {message}");
        assert!(unread.len() > 1 << 20, "{text:?}");
    }
}

#[test]
fn the_limit_is_on_each_input_and_not_on_the_stream() {
    let boards = 200_000;
    let text = "1 1\n2 89\n95 3\n".repeat(boards);
    assert_eq!(inputs(text.as_bytes(), None).flatten().count(), boards);
}

#[test]
fn cases_are_one_input_only_under_hackerranks_rules() {
    let text = "2\n1\n2 9\n1\n8 3\n1\n2 9\n1\n8 4\n".as_bytes();
    let sizes = |rules| Vec::from_iter(inputs(text, rules).map(|input| input.unwrap().len()));
    assert_eq!(sizes(None), [2]);
    assert_eq!(sizes(Some(Rules::Baekjoon)), [1, 1]);
}
