//! A set of squares, as bits. A generator describes the squares that would suit it by combining a
//! few of these, which is many times faster than testing each square.

use std::ops::{BitAnd, BitOr, Bound, Not, RangeBounds, Shr};

use crate::board::{DIE, MAX_SQUARES};

/// The words that a set takes on the largest board.
pub(crate) const WORDS: usize = MAX_SQUARES / 64 + 1;

/// Bit `square % 64` of word `square / 64` stands for a square. Most boards need only two words,
/// so whatever holds such a set is generic over their number, `W`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Squares<const W: usize>([u64; W]);

impl<const W: usize> Squares<W> {
    pub(crate) const NONE: Self = Squares([0; W]);
    pub(crate) const ALL: Self = Squares([!0; W]);

    fn from_words(word: impl FnMut(usize) -> u64) -> Self {
        Squares(std::array::from_fn(word))
    }

    fn below(square: usize) -> Self {
        Self::from_words(|at| {
            !u64::MAX.unbounded_shl(square.saturating_sub(64 * at).min(64) as u32)
        })
    }

    pub(crate) fn range(range: impl RangeBounds<usize>) -> Self {
        let too_low = match range.start_bound() {
            Bound::Included(&square) => Self::below(square),
            Bound::Excluded(&square) => Self::below(square + 1),
            Bound::Unbounded => Self::NONE,
        };
        let low_enough = match range.end_bound() {
            Bound::Included(&square) => Self::below(square + 1),
            Bound::Excluded(&square) => Self::below(square),
            Bound::Unbounded => Self::ALL,
        };
        low_enough & !too_low
    }

    /// Written word by word, so that a small set can stay in registers.
    pub(crate) fn only(square: usize) -> Self {
        Self::from_words(|at| u64::from(at == square / 64) << (square % 64))
    }

    pub(crate) fn contains(self, square: usize) -> bool {
        (self.0.get(square / 64)).is_some_and(|word| word >> (square % 64) & 1 == 1)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(crate) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(crate) fn lowest(self) -> Option<usize> {
        let at = self.0.iter().position(|&word| word != 0)?;
        Some(64 * at + self.0[at].trailing_zeros() as usize)
    }

    pub(crate) fn highest(self) -> Option<usize> {
        let at = self.0.iter().rposition(|&word| word != 0)?;
        Some(64 * at + self.0[at].ilog2() as usize)
    }

    /// The square that has `index` others below it.
    pub(crate) fn nth(self, mut index: usize) -> Option<usize> {
        for (at, word) in self.0.into_iter().enumerate() {
            match index.checked_sub(word.count_ones() as usize) {
                Some(rest) => index = rest,
                None => {
                    let word = (0..index).fold(word, |word, _| word & (word - 1));
                    return Some(64 * at + word.trailing_zeros() as usize);
                }
            }
        }
        None
    }

    pub(crate) fn for_each(self, mut visit: impl FnMut(usize)) {
        for (at, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(64 * at + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    /// Whether it has six squares in a row, which no roll can clear.
    pub(crate) fn has_a_wall(self) -> bool {
        !(1..DIE)
            .fold(self, |run, gap| run & (self >> gap))
            .is_empty()
    }

    /// Every square that is one roll past one of these.
    pub(crate) fn one_roll_on(self) -> Self {
        Squares(one_roll_on(self.0))
    }

    /// Every square that is one roll short of one of these.
    pub(crate) fn one_roll_back(self) -> Self {
        let one_or_two = self >> 1 | self >> 2;
        one_or_two | one_or_two >> 2 | one_or_two >> 4
    }
}

/// [`Squares::one_roll_on`], for a set that is kept as bare words.
#[inline]
pub(super) fn one_roll_on<const W: usize>(squares: [u64; W]) -> [u64; W] {
    let spread = |word: u64| {
        let one_or_two = word << 1 | word << 2;
        one_or_two | one_or_two << 2 | one_or_two << 4
    };
    std::array::from_fn(|at| {
        let below = if at > 0 { squares[at - 1] } else { 0 };
        spread(squares[at]) | spread(below >> (64 - DIE)) >> DIE
    })
}

impl<const W: usize> FromIterator<usize> for Squares<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(squares: I) -> Self {
        let sets = squares.into_iter().map(Self::only);
        sets.fold(Self::NONE, BitOr::bitor)
    }
}

impl<const W: usize> BitAnd for Squares<W> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self::from_words(|at| self.0[at] & other.0[at])
    }
}

impl<const W: usize> BitOr for Squares<W> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self::from_words(|at| self.0[at] | other.0[at])
    }
}

/// The complement includes square 0, and those past the end of the board.
impl<const W: usize> Not for Squares<W> {
    type Output = Self;

    fn not(self) -> Self {
        Self::from_words(|at| !self.0[at])
    }
}

/// Moves every square down, by 1 to 63.
impl<const W: usize> Shr<usize> for Squares<W> {
    type Output = Self;

    fn shr(self, by: usize) -> Self {
        let carry = |at: usize| self.0.get(at + 1).map_or(0, |word| word << (64 - by));
        Self::from_words(|at| self.0[at] >> by | carry(at))
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::btree_set;
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    fn listed(squares: Squares<3>) -> Vec<usize> {
        let mut list = Vec::new();
        squares.for_each(|square| list.push(square));
        list
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_set_behaves_as_a_sorted_list_does(list in btree_set(0..192usize, 0..40), at in 0..300usize) {
            let list = Vec::from_iter(list);
            let set: Squares<3> = list.iter().copied().collect();
            prop_assert_eq!(&listed(set), &list);
            prop_assert_eq!((set.len(), set.is_empty()), (list.len(), list.is_empty()));
            prop_assert_eq!((set.lowest(), set.highest()), (list.first().copied(), list.last().copied()));
            prop_assert_eq!(set.nth(at % 41), list.get(at % 41).copied());
            prop_assert_eq!(set.contains(at), list.contains(&at));
        }

        #[test]
        fn a_range_may_be_empty_or_too_long(low in 0..300usize, high in 0..300usize) {
            prop_assert_eq!(listed(Squares::range(low..=high)), Vec::from_iter(low..=high.min(191)));
            prop_assert_eq!(listed(Squares::range(..high)), Vec::from_iter(0..high.min(192)));
            prop_assert_eq!(listed(Squares::range(low..)), Vec::from_iter(low..192));
        }
    }
}
