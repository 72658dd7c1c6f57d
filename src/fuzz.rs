//! Boards for libFuzzer, and for any other fuzzer that works through [`Arbitrary`].
//!
//! Every string of bytes stands for a valid board: the bytes make the generators' choices. So a
//! fuzzer wastes no run on input that the judge would never give.
//!
//! [`Board`] itself is `Arbitrary` over all the judges' rules, and each type here keeps to one
//! judge's. It dereferences to its board, and its `Debug` is the board's, which is what
//! `cargo fuzz` prints after a find.
//!
//! ```
//! use arbitrary::{Arbitrary, Unstructured};
//! use ladderdiff::fuzz::LeetCodeBoard;
//! use ladderdiff::{Rules, reference, shrink};
//!
//! // In a fuzz target this is `fuzz_target!(|board: LeetCodeBoard| { … })`.
//! let board = LeetCodeBoard::arbitrary(&mut Unstructured::new(b"any bytes at all"))?;
//! assert_eq!(board.rules(), Rules::LeetCode);
//! assert_eq!(shrink(&board, reference::fewest_rolls), None);
//! # Ok::<(), arbitrary::Error>(())
//! ```

use std::fmt;
use std::ops::Deref;

use arbitrary::{Arbitrary, Unstructured};

use crate::{Board, Generator, Rules};

/// The board that the bytes stand for. People keep the bytes of their finds, so this must not change.
pub(crate) fn decode(rules: Rules, bytes: &mut Unstructured) -> Board {
    Generator::Mix.board(rules, bytes)
}

macro_rules! board_of {
    ($name:ident, $rules:ident) => {
        #[doc = concat!("An arbitrary board under [`Rules::", stringify!($rules), "`].")]
        #[derive(Clone, PartialEq, Eq, Hash)]
        pub struct $name(Board);

        impl<'a> Arbitrary<'a> for $name {
            fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
                Ok($name(decode(Rules::$rules, bytes)))
            }
        }

        impl Deref for $name {
            type Target = Board;

            fn deref(&self) -> &Board {
                &self.0
            }
        }

        impl From<$name> for Board {
            fn from(board: $name) -> Board {
                board.0
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

board_of!(BaekjoonBoard, Baekjoon);
board_of!(HackerRankBoard, HackerRank);
board_of!(LeetCodeBoard, LeetCode);
