//! Numbers that remember where they stood.

#[derive(Clone, Copy)]
pub(super) struct Number {
    pub value: i32,
    pub line: usize,
    /// How many numbers its row has.
    pub row_length: usize,
    pub starts_row: bool,
    pub ends_row: bool,
}

impl Number {
    /// A number that is in no row yet.
    pub fn new(value: i32, line: usize) -> Number {
        Number {
            value,
            line,
            row_length: 1,
            starts_row: false,
            ends_row: false,
        }
    }

    /// The value as a count or a square. A negative one is too large for either.
    pub fn size(self) -> usize {
        usize::try_from(self.value).unwrap_or(usize::MAX)
    }
}

/// Marks these numbers as one row.
pub(super) fn make_row(row: &mut [Number]) {
    let length = row.len();
    for (at, number) in row.iter_mut().enumerate() {
        (number.starts_row, number.ends_row) = (at == 0, at + 1 == length);
        number.row_length = length;
    }
}

pub(super) fn rows(mut numbers: &[Number]) -> impl Iterator<Item = &[Number]> {
    std::iter::from_fn(move || numbers.split_off(..numbers.first()?.row_length))
}
