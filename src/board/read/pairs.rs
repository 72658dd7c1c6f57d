//! Reads counts and pairs, by trying each order that they are written in.

use super::error::ParseError;
use super::numbers::Number;
use super::unchecked::{self, Case, Input, Progress, USUAL_SQUARES, rules_of};
use crate::board::Rules;
use crate::board::judges::Format;
use crate::text::counted;

/// The numbers in the shortest board.
pub(super) const FEWEST_NUMBERS: usize = 6;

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

/// Reads the input that the numbers start. `is_all` says that no more will come, and
/// `line_before` is where the input before it ended.
pub(super) fn read(
    numbers: &[Number],
    rules: Option<Rules>,
    is_all: bool,
    line_before: Option<usize>,
) -> Result<Progress, ParseError> {
    // Where the line breaks are in their places, they leave one order at most.
    for order in ORDERS {
        let attempt = Attempt::new(order, true, numbers, rules);
        match attempt.stop {
            None => return Ok(Progress::Read(attempt.input()?, attempt.used)),
            Some(Stop::Short(count)) if !is_all => return Ok(Progress::Needs(count)),
            Some(_) => {}
        }
    }

    let attempts = ORDERS.map(|order| Attempt::new(order, false, numbers, rules));
    let mut fits: Vec<(&Attempt, Input, bool)> = Vec::new();
    for attempt in attempts.iter().filter(|attempt| attempt.is_whole()) {
        let input = attempt.input()?;
        // With no ladders, two orders are the same numbers in the same places.
        let mut same_length = fits.iter().filter(|(other, ..)| other.used == attempt.used);
        if !same_length.any(|(_, other, _)| other.jumps().eq(input.jumps())) {
            let is_valid = input.is_valid_under(attempt.rules);
            fits.push((attempt, input, is_valid));
        }
    }
    // A whole board on one line is not the start of a longer one.
    let fills_row = |used| numbers[0].starts_row && used == numbers[0].row_length;
    let may_fit = |it: &Attempt| matches!(it.stop, Some(Stop::Short(_))) && it.odd_count.is_none();
    let is_settled = is_all || (fits.iter()).any(|(it, _, valid)| *valid && fills_row(it.used));
    if !is_settled && attempts.iter().any(may_fit) {
        return Ok(Progress::Needs(1));
    }

    let is_asked_for = |it: &Attempt| rules.is_some_and(|r| r.judge().format == it.order.format);
    let rank = |(it, _, is_valid): &(&Attempt, Input, bool)| {
        (numbers[it.used - 1].ends_row, *is_valid, is_asked_for(it))
    };
    let best = fits.iter().map(rank).max();
    fits.retain(|fit| Some(rank(fit)) == best);
    if let [(one, _, true), (other, ..), more @ ..] = &fits[..] {
        let message = "without their line breaks, these numbers can be read in more than one way. \
                       Give the counts and each jump a line of their own";
        let rules_settle_it = more.is_empty() && one.rules != other.rules;
        let choice = [one.rules, other.rules].into_iter();
        return Err(
            ParseError::at(numbers[0].line, message).or_use(choice.filter(|_| rules_settle_it))
        );
    } else if let Some((attempt, input, _)) = fits.into_iter().next() {
        return Ok(Progress::Read(input, attempt.used));
    }

    // Blame the order that fits furthest, by the line breaks if they say anything.
    let by_rows = numbers[0].starts_row && numbers[0].row_length <= 2;
    let mut attempts = ORDERS.map(|order| Attempt::new(order, by_rows, numbers, rules));
    attempts.sort_by_key(|it| {
        let is_likely = by_rows || it.odd_count.is_none();
        std::cmp::Reverse((is_likely, it.stop.is_none(), it.used, is_asked_for(it)))
    });
    let (line, mut message) = attempts[0].fault()?;
    let is_left_over = attempts[0].used <= 2 || attempts[0].odd_count.is_some();
    if let Some(line) = line_before.filter(|_| is_left_over && numbers.len() > 1) {
        message += &format!(
            ". If this belongs to the board that ends on line {line}, that board's counts are too low"
        );
    }
    Err(ParseError::at(line, message))
}

/// Why an attempt did not reach the end of an input.
#[derive(Clone, Copy)]
enum Stop<'a> {
    /// The numbers ran out, and at least so many more are needed.
    Short(usize),
    /// The next numbers are not what the order has there.
    Expected(&'static str),
    /// The number of cases, or `odd_count`, is impossible.
    Count,
    Pair(&'a [Number]),
}

/// One order, followed along the numbers as far as it fits.
struct Attempt<'a> {
    order: Order,
    /// Whether counts must have rows of their own, and a pair must stay on one row.
    by_rows: bool,
    numbers: &'a [Number],
    rules: Rules,
    used: usize,
    stop: Option<Stop<'a>>,
    /// Each case's first line, its ladders and its snakes.
    cases: Vec<(usize, [&'a [Number]; 2])>,
    /// The first count that the rules do not allow. The attempt goes on if other rules might, so
    /// that the message can name them.
    odd_count: Option<(Number, &'static str)>,
    /// The latest count's line, what it counts, how many it announced and how many came.
    announced: (usize, &'static str, usize, usize),
}

impl<'a> Attempt<'a> {
    fn new(order: Order, by_rows: bool, numbers: &'a [Number], rules: Option<Rules>) -> Self {
        let mut attempt = Attempt {
            order,
            by_rows,
            numbers,
            rules: rules.unwrap_or_else(|| rules_of(order.format)),
            used: 0,
            stop: None,
            cases: Vec::new(),
            odd_count: None,
            announced: (0, "", 0, 0),
        };
        attempt.stop = attempt.follow().err();
        attempt
    }

    fn follow(&mut self) -> Result<(), Stop<'a>> {
        if !self.order.counts_cases {
            return self.case();
        }
        let [cases] = self.counts("the number of cases")?;
        if !(1..=most_cases()).contains(&cases.size()) {
            return Err(Stop::Count);
        }
        (0..cases.size()).try_for_each(|done| {
            self.announced = (cases.line, "case", cases.size(), done);
            self.case()
        })
    }

    fn case(&mut self) -> Result<(), Stop<'a>> {
        let first = self.used;
        let kinds = if self.order.counts_together {
            let [ladders, snakes] = self.counts("the numbers of ladders and snakes")?;
            let (ladders, snakes) = (self.count(ladders, "ladder")?, self.count(snakes, "snake")?);
            let jumps = self.pairs("jump", ladders, snakes)?;
            jumps.split_at(2 * ladders).into()
        } else {
            let [count] = self.counts("the number of ladders")?;
            let count = self.count(count, "ladder")?;
            let ladders = self.pairs("ladder", count, 0)?;
            let [count] = self.counts("the number of snakes")?;
            let count = self.count(count, "snake")?;
            [ladders, self.pairs("snake", 0, count)?]
        };
        if self.by_rows && !self.numbers[self.used - 1].ends_row {
            return Err(Stop::Expected("the end of the board"));
        }
        self.cases.push((self.numbers[first].line, kinds));
        Ok(())
    }

    fn counts<const N: usize>(&mut self, what: &'static str) -> Result<[Number; N], Stop<'a>> {
        let rest = &self.numbers[self.used..];
        let is_astray = |first: &Number| !first.starts_row || first.row_length != N;
        if self.by_rows && rest.first().is_some_and(is_astray) {
            return Err(Stop::Expected(what));
        }
        let counts = *rest.first_chunk().ok_or(Stop::Short(1))?;
        self.used += N;
        Ok(counts)
    }

    fn count(&mut self, number: Number, noun: &'static str) -> Result<usize, Stop<'a>> {
        let is_possible = number.size() <= USUAL_SQUARES;
        if !is_possible || !self.rules.jumps_of_a_kind().contains(&number.size()) {
            self.odd_count.get_or_insert((number, noun));
        }
        is_possible.then_some(number.size()).ok_or(Stop::Count)
    }

    fn pairs(
        &mut self,
        noun: &'static str,
        ladders: usize,
        snakes: usize,
    ) -> Result<&'a [Number], Stop<'a>> {
        let (count, rest) = (ladders + snakes, &self.numbers[self.used..]);
        let taken = &rest[..rest.len().min(2 * count)];
        let missing = 2 * count - taken.len();
        let line = self.numbers[self.used - 1].line;
        self.announced = (line, noun, count, taken.len() / 2);
        for (index, pair) in taken.chunks(2).enumerate() {
            // A row of two numbers is a pair. To split it would make up jumps that nobody wrote.
            let is_split = match self.by_rows {
                true => pair[0].row_length % 2 == 1,
                false => pair[0].ends_row && pair.iter().any(|number| number.row_length == 2),
            };
            if is_split {
                return Err(Stop::Expected("a jump's start and end"));
            }
            // If jumps are missing, the real fault may be a count that is too high.
            let can_blame = pair.len() == 2 && (missing == 0 || !self.by_rows);
            if can_blame && unchecked::jump(pair, index < ladders).is_none() {
                self.used += if self.by_rows { 2 * (count - index) } else { 0 };
                return Err(Stop::Pair(pair));
            }
            self.used += pair.len() / 2 * 2;
        }
        (missing == 0).then_some(taken).ok_or(Stop::Short(missing))
    }

    /// Whether it fits, and leaves nothing on its last row or else enough for another board.
    fn is_whole(&self) -> bool {
        let next = self.numbers[self.used..].first_chunk::<FEWEST_NUMBERS>();
        let leaves_board = next.is_some_and(|next| next.iter().all(|number| !number.starts_row));
        self.stop.is_none()
            && (self.numbers[self.used - 1].ends_row || self.odd_count.is_none() && leaves_board)
    }

    fn input(&self) -> Result<Input, ParseError> {
        let (format, mut cases) = (self.order.format, Vec::with_capacity(self.cases.len()));
        for &(line, kinds) in &self.cases {
            cases.push(Case::of_pairs(line, kinds)?);
        }
        Ok(Input { format, cases })
    }

    /// The line and the words for what is wrong, if the numbers were meant to have this order.
    fn fault(&self) -> Result<(usize, String), ParseError> {
        let (first, rest) = (self.numbers[0], &self.numbers[self.used..]);
        let last_line = self.numbers[self.numbers.len() - 1].line;
        let (line, noun, count, found) = self.announced;
        Ok(match (self.stop, self.odd_count) {
            _ if self.numbers.len() == 1 => {
                let cure = "If it is an answer or a remark, put # before it";
                (
                    last_line,
                    format!("this number is part of no board. {cure}"),
                )
            }
            (_, Some((Number { line, value, .. }, noun))) => {
                let (least, most) = self.rules.jumps_of_a_kind().into_inner();
                let (judge, most) = (self.rules.judge().title, most.min(USUAL_SQUARES));
                let cause = format!("{value} stands for the number of {noun}s");
                let cure = "Check that the counts come before the jumps";
                (
                    line,
                    format!("{cause}, and {judge} allows {least} to {most}. {cure}"),
                )
            }
            (Some(Stop::Pair(pair)), _) => return Err(unchecked::misplaced(pair)),
            (Some(Stop::Count), _) => {
                let (judge, value) = (rules_of(Format::Cases).judge().title, first.value);
                let message = format!(
                    "a lone number starts a {judge} input and counts its cases, and {value} is not \
                     from 1 to {}. Correct it, or put # before it if it is a remark",
                    most_cases()
                );
                (first.line, message)
            }
            (Some(Stop::Short(_)), _) if found < count => {
                let cause = format!("the board ends on line {last_line} after {found}");
                let cure = "Add what is missing, or correct the count";
                let count = counted(count, noun);
                (line, format!("this announces {count}, but {cause}. {cure}"))
            }
            (Some(Stop::Short(_)), _) => {
                let cause = "the board ends before the number of snakes";
                (
                    last_line,
                    format!("{cause}. Check that all of it was copied"),
                )
            }
            (Some(Stop::Expected(_)) | None, _) => {
                let what = match self.stop {
                    Some(Stop::Expected(what)) => what,
                    _ => "the end of the board",
                };
                let length = 1 + rest.iter().take_while(|number| !number.ends_row).count();
                let next = rest.first().unwrap_or(&first);
                let found = counted(
                    length,
                    ["more number", "number"][usize::from(next.starts_row)],
                );
                let cure = "Check the counts, and give each jump a line of its own";
                (
                    next.line,
                    format!("found {found} in place of {what}. {cure}"),
                )
            }
        })
    }
}

/// The most cases that any judge puts in one input.
fn most_cases() -> usize {
    let limits = Rules::ALL.iter().map(|rules| rules.judge().max_cases);
    limits.max().unwrap_or(1)
}
