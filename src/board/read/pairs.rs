//! Reads counts and pairs, by trying each order that they are written in.

use std::cmp::Reverse;

use super::error::ParseError;
use super::unchecked::{Case, Input, Number, Progress, USUAL_SQUARES, rules_of};
use crate::board::Rules;
use crate::board::judges::Format;
use crate::text::counted;

/// The numbers in the shortest board.
pub(super) const FEWEST_NUMBERS: usize = 6;

const AMBIGUOUS: &str = "without their line breaks, these numbers can be read in more than one \
                         way. Give the counts and each jump a line of their own";

#[derive(Clone, Copy)]
struct Order {
    format: Format,
    /// Whether the number of cases comes first.
    counts_cases: bool,
    /// Whether both counts come before the ladders, or each before its own kind.
    counts_together: bool,
}

#[rustfmt::skip]
const ORDERS: [Order; 4] = [
    Order { format: Format::Pairs, counts_cases: false, counts_together: true },
    Order { format: Format::Cases, counts_cases: true, counts_together: false },
    // The older form, with commas.
    Order { format: Format::Cases, counts_cases: true, counts_together: true },
    // One case, cut out of a longer input.
    Order { format: Format::Cases, counts_cases: false, counts_together: false },
];

/// Why the numbers do not have some order.
#[derive(Clone, Copy, Debug, thiserror::Error)]
enum Misfit {
    #[error(
        "this announces {announced}, but the board ends on line {3} after {2}. Add what is \
         missing, or correct this count or one above", announced = counted(*.0, .1)
    )]
    TooFew(usize, &'static str, usize, usize),
    #[error("the board ends before {0}. Check that all of it was copied")]
    Ended(&'static str),
    #[error(
        "found {found} in place of {2}. Check the counts, and give each jump a line of its own",
        found = counted(*.0, .1)
    )]
    Unexpected(usize, &'static str, &'static str),
    #[error(
        "{0} stands for the number of {1}s, and {2} allows {3} to {4}. Check that the counts come \
         before the jumps, and that no board above has counts that are too low"
    )]
    Jumps(i32, &'static str, &'static str, usize, usize),
    #[error(
        "a lone number starts a {1} input and counts its cases, and {0} is not from 1 to {2}. \
         Correct it, or put # before it if it is a remark"
    )]
    Cases(i32, &'static str, usize),
    #[error("this number is part of no board. If it is an answer or a remark, put # before it")]
    Lone,
}

/// A misfit, and the line to blame.
type Stop = (usize, Misfit);

/// Reads the input that the numbers start. `is_all` says that no more will come.
pub(super) fn read(
    numbers: &[Number],
    rules: Option<Rules>,
    is_all: bool,
) -> Result<Progress, ParseError> {
    // Where the line breaks are in their places, they leave one order at most.
    for order in ORDERS {
        let reading = Reading::new(order, true, numbers, rules);
        if reading.stop.is_none() {
            return Ok(Progress::Read(reading.input()?, reading.used));
        } else if reading.missing > 0 && !is_all {
            return Ok(Progress::Needs(reading.missing));
        }
    }

    let readings = ORDERS.map(|order| Reading::new(order, false, numbers, rules));
    let is_asked_for = |it: &Reading| rules.is_some_and(|r| r.judge().format == it.order.format);
    let whole = readings.iter().filter(|reading| reading.is_whole());
    let mut fits =
        Vec::from_iter(whole.filter_map(|reading| Some((reading, reading.input().ok()?))));
    let is_valid = |(reading, input): &(&Reading, Input)| input.is_valid_under(reading.rules);
    // A whole board on one line is not the start of a longer one.
    let fills_row = |it: &Reading| numbers[0].starts_row && it.used == numbers[0].row_length;
    let is_settled = is_all || fits.iter().any(|fit| fills_row(fit.0) && is_valid(fit));
    if !is_settled
        && (readings.iter()).any(|reading| reading.missing > 0 && reading.odd_count.is_none())
    {
        return Ok(Progress::Needs(1));
    }

    let rank = |fit: &(&Reading, Input)| (fit.0.ends_row(), is_valid(fit), is_asked_for(fit.0));
    let best = fits.iter().map(rank).max();
    fits.retain(|fit| Some(rank(fit)) == best);
    // With no ladders, two orders are the same numbers in the same places.
    fits.dedup_by(|(a, one), (b, other)| a.used == b.used && one.jumps().eq(other.jumps()));
    if let [first @ (one, _), (other, _), more @ ..] = &fits[..]
        && is_valid(first)
    {
        let rules_settle_it = more.is_empty() && one.rules != other.rules;
        let choice = rules_settle_it.then_some([one.rules, other.rules]);
        return Err(ParseError::at(numbers[0].line, AMBIGUOUS).or_use(choice.into_iter().flatten()));
    } else if let Some((reading, input)) = fits.into_iter().next() {
        return Ok(Progress::Read(input, reading.used));
    }

    // Blame the order that fits furthest, by the line breaks if they say anything.
    let by_rows = numbers[0].starts_row && numbers[0].row_length <= 2;
    let mut readings = ORDERS.map(|order| Reading::new(order, by_rows, numbers, rules));
    readings.sort_by_key(|reading| {
        let is_likely = by_rows || reading.odd_count.is_none();
        let fits = reading.stop.is_none();
        Reverse((is_likely, fits, reading.used, is_asked_for(reading)))
    });
    let [reading, ..] = readings;
    let (line, misfit) = match reading.odd_count.or(reading.stop) {
        _ if numbers.len() == 1 => (numbers[0].line, Misfit::Lone),
        Some(stop) => stop,
        None => (reading.input()).map(|_| reading.unexpected("the end of the board"))?,
    };
    Err(ParseError::at(line, misfit))
}

/// One order, followed along the numbers as far as it fits.
struct Reading<'a> {
    order: Order,
    /// Whether counts must have rows of their own, and a pair must stay on one row.
    by_rows: bool,
    numbers: &'a [Number],
    rules: Rules,
    used: usize,
    /// If the numbers ran out, at least how many more are needed.
    missing: usize,
    stop: Option<Stop>,
    /// The first count that the rules do not allow. The reading goes on if other rules might, so
    /// that the message can name them.
    odd_count: Option<Stop>,
    /// Each case's first line, its ladders and its snakes.
    cases: Vec<(usize, [&'a [Number]; 2])>,
}

impl<'a> Reading<'a> {
    fn new(order: Order, by_rows: bool, numbers: &'a [Number], rules: Option<Rules>) -> Self {
        let mut reading = Reading {
            order,
            by_rows,
            numbers,
            rules: rules.unwrap_or_else(|| rules_of(order.format)),
            used: 0,
            missing: 0,
            stop: None,
            odd_count: None,
            cases: Vec::new(),
        };
        reading.stop = reading.follow().err();
        reading
    }

    fn follow(&mut self) -> Result<(), Stop> {
        if !self.order.counts_cases {
            return self.case();
        }
        let [count] = self.counts("the number of cases")?;
        let judge = rules_of(self.order.format).judge();
        if !(1..=judge.max_cases).contains(&count.size()) {
            let misfit = Misfit::Cases(count.value, judge.title, judge.max_cases);
            return Err((count.line, misfit));
        }
        (0..count.size()).try_for_each(|found| match self.used == self.numbers.len() {
            true => Err(self.too_few(count.line, "case", count.size(), found)),
            false => self.case(),
        })
    }

    fn case(&mut self) -> Result<(), Stop> {
        let first = self.used;
        let kinds = if self.order.counts_together {
            let [ladders, snakes] = self.counts("the numbers of ladders and snakes")?;
            let (ladders, snakes) = (self.count(ladders, "ladder")?, self.count(snakes, "snake")?);
            let jumps = self.pairs("jump", ladders + snakes)?;
            jumps.split_at(2 * ladders).into()
        } else {
            let mut kind = |what, noun| {
                let [count] = self.counts(what)?;
                let count = self.count(count, noun)?;
                self.pairs(noun, count)
            };
            let ladders = kind("the number of ladders", "ladder")?;
            [ladders, kind("the number of snakes", "snake")?]
        };
        if self.by_rows && !self.ends_row() {
            return Err(self.unexpected("the end of the board"));
        }
        self.cases.push((self.numbers[first].line, kinds));
        Ok(())
    }

    fn counts<const N: usize>(&mut self, what: &'static str) -> Result<[Number; N], Stop> {
        let rest = &self.numbers[self.used..];
        if self.by_rows
            && (rest.first()).is_some_and(|number| !number.starts_row || number.row_length != N)
        {
            return Err(self.unexpected(what));
        }
        let Some(&counts) = rest.first_chunk() else {
            self.missing = 1;
            return Err((self.last_line(), Misfit::Ended(what)));
        };
        self.used += N;
        Ok(counts)
    }

    fn count(&mut self, number: Number, noun: &'static str) -> Result<usize, Stop> {
        let (least, most) = self.rules.jumps_of_a_kind().into_inner();
        let (judge, most) = (self.rules.judge().title, most.min(USUAL_SQUARES));
        let misfit = Misfit::Jumps(number.value, noun, judge, least, most);
        if !(least..=most).contains(&number.size()) {
            self.odd_count.get_or_insert((number.line, misfit));
        }
        match number.size() {
            count @ ..=USUAL_SQUARES => Ok(count),
            _ => Err((number.line, misfit)),
        }
    }

    fn pairs(&mut self, noun: &'static str, count: usize) -> Result<&'a [Number], Stop> {
        let (line, rest) = (self.numbers[self.used - 1].line, &self.numbers[self.used..]);
        let taken = &rest[..rest.len().min(2 * count)];
        for pair in taken.chunks(2) {
            // A row of two numbers is a pair. To split it would make up jumps that nobody wrote.
            let is_split = match self.by_rows {
                true => pair[0].row_length % 2 == 1,
                false => pair[0].ends_row && pair.iter().any(|number| number.row_length == 2),
            };
            if is_split {
                return Err(self.unexpected("a jump's start and end"));
            }
            self.used += pair.len() / 2 * 2;
        }
        match taken.len() == 2 * count {
            true => Ok(taken),
            false => Err(self.too_few(line, noun, count, taken.len() / 2)),
        }
    }

    fn too_few(&mut self, line: usize, noun: &'static str, count: usize, found: usize) -> Stop {
        self.missing = 2 * (count - found) - 1;
        (line, Misfit::TooFew(count, noun, found, self.last_line()))
    }

    fn last_line(&self) -> usize {
        self.numbers[self.numbers.len() - 1].line
    }

    fn unexpected(&self, what: &'static str) -> Stop {
        let rest = &self.numbers[self.used..];
        let length = 1 + rest.iter().take_while(|number| !number.ends_row).count();
        let next = rest.first().unwrap_or(&self.numbers[0]);
        let noun = ["more number", "number"][usize::from(next.starts_row)];
        (next.line, Misfit::Unexpected(length, noun, what))
    }

    fn ends_row(&self) -> bool {
        self.numbers[self.used - 1].ends_row
    }

    /// Whether it fits, and leaves nothing on its last row or else enough for another board.
    fn is_whole(&self) -> bool {
        let next = self.numbers[self.used..].first_chunk::<FEWEST_NUMBERS>();
        let leaves_board = next.is_some_and(|next| next.iter().all(|number| !number.starts_row));
        self.stop.is_none() && (self.ends_row() || self.odd_count.is_none() && leaves_board)
    }

    fn input(&self) -> Result<Input, ParseError> {
        let cases = self
            .cases
            .iter()
            .map(|&(line, it)| Case::of_pairs(line, it));
        // If a count is odd, the pairs were probably never meant as it takes them.
        let blame = |error| {
            self.odd_count
                .map_or(error, |(line, it)| ParseError::at(line, it))
        };
        let cases = cases.collect::<Result<_, _>>().map_err(blame)?;
        let format = self.order.format;
        Ok(Input { format, cases })
    }
}
