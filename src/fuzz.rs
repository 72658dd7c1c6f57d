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

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{Rng, SeedableRng};

    use super::*;

    /// A checksum of the boards that 400 inputs stand for, from empty to 4 KB long.
    fn checksum<T: for<'a> Arbitrary<'a> + fmt::Debug + Into<Board>>() -> u64 {
        let mix = |sum: u64, byte: u8| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        (0..400).fold(1, |sum, number| {
            let mut bytes = vec![0; number * number / 40];
            Xoshiro256PlusPlus::seed_from_u64(number as u64).fill_bytes(&mut bytes);
            let input = T::arbitrary(&mut Unstructured::new(&bytes)).unwrap();
            let shown = format!("{input:#?}");
            let board: Board = input.into();
            assert_eq!(shown, format!("{board:?}"));
            board.to_string().bytes().fold(sum, mix)
        })
    }

    #[test]
    fn bytes_stand_for_the_boards_that_they_did_in_the_first_release() {
        // The sums are from a build of that release.
        assert_eq!(checksum::<BaekjoonBoard>(), 0xa5e2b7cc605ce593);
        assert_eq!(checksum::<HackerRankBoard>(), 0x3740fe7e042e884e);
        assert_eq!(checksum::<LeetCodeBoard>(), 0xbaf437439789b0dc);
        assert_eq!(checksum::<Board>(), 0xfa8d31ed09ffcc1a);
    }
}
