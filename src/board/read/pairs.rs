//! Reads counts and pairs, and decides which layout they have.

use std::io::Read;

use super::ParseError;
use super::draft::Draft;
use super::layout::{Breaks, Layout, Stop, Walk};
use super::pieces::{FEWEST_NUMBERS, Number, Pieces, row_length};
use crate::board::Rules;

/// Puts the input that `numbers` starts in the draft, and says how many of them it used.
/// `line_before` is where the input before it ended.
pub(super) fn read<R: Read>(
    pieces: &mut Pieces<R>,
    numbers: &mut Vec<Number>,
    rules: Option<Rules>,
    line_before: Option<usize>,
    draft: &mut Draft,
) -> Result<usize, ParseError> {
    let mut reader = Reader {
        pieces,
        numbers,
        rules,
        draft,
    };
    if let Some(used) = reader.by_rows()? {
        return Ok(used);
    }
    match reader.by_numbers()? {
        Some(used) => Ok(used),
        None => Err(reader.likeliest_error(line_before)),
    }
}

struct Reader<'a, R> {
    pieces: &'a mut Pieces<R>,
    numbers: &'a mut Vec<Number>,
    rules: Option<Rules>,
    draft: &'a mut Draft,
}

impl<R: Read> Reader<'_, R> {
    fn walk(&mut self, layout: Layout, breaks: Breaks) -> Walk {
        Walk::new(layout, breaks, self.rules, self.numbers, self.draft)
    }

    /// Reads an input whose line breaks are where its layout has them.
    fn by_rows(&mut self) -> Result<Option<usize>, ParseError> {
        // Rows of one number and rows of pairs tell the layouts apart, so one that does not fit
        // fails before it has read past the one that does.
        for layout in Layout::ALL {
            loop {
                let walk = self.walk(layout, Breaks::Kept);
                match walk.stop {
                    None => return Ok(Some(walk.used)),
                    Some(Stop::Short(count)) if self.more_pairs(count)? => {}
                    Some(_) => break,
                }
            }
        }
        Ok(None)
    }

    /// Reads `count` more numbers, or up to a row that is not pairs. Says whether any came.
    fn more_pairs(&mut self, count: usize) -> Result<bool, ParseError> {
        let before = self.numbers.len();
        while self.pieces.more(self.numbers)? {
            let added = self.numbers.len() - before;
            if added >= count || added % 2 == 1 {
                break;
            }
        }
        Ok(self.numbers.len() > before)
    }

    /// Reads an input whose line breaks were lost or moved, if just one layout fits its numbers.
    fn by_numbers(&mut self) -> Result<Option<usize>, ParseError> {
        let mut fits = loop {
            let (mut fits, mut may_fit) = (Vec::new(), false);
            // With no ladders, two layouts are the same numbers in the same order.
            let mut readings = Vec::new();
            for layout in Layout::ALL {
                let walk = self.walk(layout, Breaks::Lost);
                let reading = (walk.used, self.draft.jumps.clone());
                match walk.stop {
                    None if self.is_whole(&walk) && !readings.contains(&reading) => {
                        readings.push(reading);
                        fits.push((self.draft.is_valid_under(walk.rules), walk));
                    }
                    Some(Stop::Short(_)) => may_fit |= walk.odd_count.is_none(),
                    _ => {}
                }
            }
            // A whole board on one line is not the start of a longer one.
            let fills_row = |(is_valid, walk): &(bool, Walk)| {
                *is_valid && self.numbers[0].starts_row && walk.used == row_length(self.numbers)
            };
            if !may_fit || fits.iter().any(fills_row) || !self.pieces.more(self.numbers)? {
                break fits;
            }
        };
        let ends_row = |walk: &Walk| self.numbers[walk.used - 1].ends_row;
        prefer(&mut fits, |(_, walk)| ends_row(walk));
        prefer(&mut fits, |(is_valid, _)| *is_valid);
        prefer(&mut fits, |(_, walk)| Some(walk.layout.judge) == self.rules);
        match &fits[..] {
            [] => Ok(None),
            [(true, one), (_, other), ..] => Err(self.ambiguity(one, other, fits.len())),
            [(_, walk), ..] => Ok(Some(self.walk(walk.layout, Breaks::Lost).used)),
        }
    }

    /// Whether the walk leaves nothing on its last row, or enough for another board.
    fn is_whole(&self, walk: &Walk) -> bool {
        let rest = &self.numbers[walk.used..];
        let mut next = rest.iter().take(FEWEST_NUMBERS);
        self.numbers[walk.used - 1].ends_row
            || walk.odd_count.is_none()
                && next.len() == FEWEST_NUMBERS
                && next.all(|number| !number.starts_row)
    }

    fn ambiguity(&self, one: &Walk, other: &Walk, readings: usize) -> ParseError {
        let judges = (one.layout.judge, other.layout.judge);
        let message = if self.rules.is_none() && readings == 2 && judges.0 != judges.1 {
            "without their line breaks, these numbers can be read as a Baekjoon input or as a \
             HackerRank one. Pass `--rules baekjoon` or `--rules hackerrank`"
        } else {
            "without their line breaks, these numbers can be read in more than one way. Give the \
             counts and each jump a line of their own"
        };
        ParseError::at(self.numbers[0].line, message)
    }

    /// The error of the layout that fits furthest, by its line breaks if they say anything.
    fn likeliest_error(&mut self, line_before: Option<usize>) -> ParseError {
        if let [lone] = self.numbers[..] {
            let message =
                "this number is part of no board. If it is an answer or a remark, put # before it";
            return self.pieces.blame(ParseError::at(lone.line, message));
        }
        let breaks = match row_length(self.numbers) {
            1 | 2 if self.numbers[0].starts_row => Breaks::Kept,
            _ => Breaks::Lost,
        };
        let [mut best, others @ ..] = Layout::ALL.map(|layout| self.walk(layout, breaks));
        let rank = |walk: &Walk| {
            let is_likely = breaks == Breaks::Kept || walk.odd_count.is_none();
            let is_asked_for = Some(walk.layout.judge) == self.rules;
            (is_likely, walk.stop.is_none(), walk.used, is_asked_for)
        };
        for walk in others {
            if rank(&walk) > rank(&best) {
                best = walk;
            }
        }
        let mut error = best.error(self.numbers);
        if let Some(Stop::Short(_)) = best.stop {
            error = self.pieces.blame(error);
        }
        match line_before {
            Some(line) if best.used <= 2 || best.odd_count.is_some() => error.and(format!(
                "If this belongs to the board that ends on line {line}, that board's counts are \
                 too low"
            )),
            _ => error,
        }
    }
}

/// Keeps the items that pass the test, if any does.
fn prefer<T>(items: &mut Vec<T>, test: impl Fn(&T) -> bool) {
    if items.iter().any(&test) {
        items.retain(test);
    }
}
