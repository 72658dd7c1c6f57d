//! Turns bytes into decisions. When the bytes run out, every decision is its first option.

use std::ops::RangeInclusive;

use arbitrary::Unstructured;

pub(super) struct Decisions<'a, 'bytes>(pub(super) &'a mut Unstructured<'bytes>);

impl Decisions<'_, '_> {
    /// A number below `count`, or 0 if there is none.
    ///
    /// `Unstructured::int_in_range` takes one byte modulo the range, which makes some of 98 squares
    /// half again as likely as others. Scaling two bytes is even, and has no division.
    #[inline]
    pub(super) fn below(&mut self, count: usize) -> usize {
        match self.0.bytes(2) {
            Ok(&[low, high]) => (usize::from(u16::from_le_bytes([low, high])) * count) >> 16,
            _ => 0,
        }
    }

    /// A number in the range, or its start if it is empty.
    #[inline]
    pub(super) fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below((range.end() + 1).saturating_sub(*range.start()))
    }

    /// As [`within`](Self::within), but half the time one of the two bounds.
    pub(super) fn often_extreme(&mut self, range: RangeInclusive<usize>) -> usize {
        match self.below(4) {
            0 => *range.start(),
            1 => *range.start().max(range.end()),
            _ => self.within(range),
        }
    }

    pub(super) fn percent(&mut self, chance: usize) -> bool {
        self.below(100) + chance >= 100
    }

    /// `this` with a chance in 100, and else `that`.
    pub(super) fn either<T>(&mut self, chance: usize, this: T, that: T) -> T {
        if self.percent(chance) { this } else { that }
    }

    pub(super) fn one_of<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        for at in 1..items.len() {
            items.swap(at, at - self.below(at + 1));
        }
    }
}
