//! The ways to write a board as counts and pairs, and a walk along numbers that follows one.

use super::ParseError;
use super::draft::{BadPair, Draft, PAIR_SQUARES};
use super::pieces::{Number, row_length};
use crate::board::Rules;
use crate::text::counted;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub judge: Rules,
    /// Whether the number of cases comes first.
    counts_cases: bool,
    /// Whether both counts come before the ladders, or each before its own kind.
    counts_together: bool,
}

impl Layout {
    pub const ALL: [Layout; 4] = [
        Layout::new(Rules::Baekjoon, false, true),
        Layout::new(Rules::HackerRank, true, false),
        // The older form, with commas.
        Layout::new(Rules::HackerRank, true, true),
        // One case, cut out of a longer input.
        Layout::new(Rules::HackerRank, false, false),
    ];

    const fn new(judge: Rules, counts_cases: bool, counts_together: bool) -> Layout {
        Layout {
            judge,
            counts_cases,
            counts_together,
        }
    }
}

/// How much a walk trusts the line breaks.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Breaks {
    /// Counts have rows of their own, and no pair is split. At most one layout can fit.
    Kept,
    Lost,
}

/// Why a walk did not reach the end of an input.
#[derive(Clone, Copy)]
pub(super) enum Stop {
    /// The numbers ran out, and at least so many more are needed.
    Short(usize),
    /// The next row is not what the layout has there.
    Row(&'static str),
    Cases(Number),
    /// See [`Walk::odd_count`].
    Count,
    /// See [`Walk::bad_pair`].
    Pair,
}

/// What a count on some line promised, and how much of it has come.
#[derive(Clone, Copy)]
struct Promise {
    line: usize,
    noun: &'static str,
    count: usize,
    kept: usize,
}

pub(super) struct Walk {
    pub layout: Layout,
    pub rules: Rules,
    breaks: Breaks,
    /// How many numbers fitted.
    pub used: usize,
    pub stop: Option<Stop>,
    /// The first count that the rules do not allow. The walk goes on if other rules might, so that
    /// the message can name them.
    pub odd_count: Option<(Number, &'static str)>,
    /// The first pair that cannot stand where it does. Where line breaks show the way, the walk goes
    /// on, as the real fault may be a count that is too high.
    pub bad_pair: Option<BadPair>,
    promise: Option<Promise>,
}

impl Walk {
    /// Follows the layout along the numbers, and puts the jumps in the draft.
    pub fn new(
        layout: Layout,
        breaks: Breaks,
        rules: Option<Rules>,
        numbers: &[Number],
        draft: &mut Draft,
    ) -> Walk {
        let mut walk = Walk {
            layout,
            rules: rules.unwrap_or(layout.judge),
            breaks,
            used: 0,
            stop: None,
            odd_count: None,
            bad_pair: None,
            promise: None,
        };
        draft.start(layout.judge, 10);
        walk.stop = walk
            .input(numbers, draft)
            .err()
            .or(walk.bad_pair.map(|_| Stop::Pair));
        walk
    }

    fn input(&mut self, numbers: &[Number], draft: &mut Draft) -> Result<(), Stop> {
        if !self.layout.counts_cases {
            return self.case(numbers, draft);
        }
        let [cases] = self.counts(numbers, "the number of cases")?;
        let count = usize::try_from(cases.value).unwrap_or(0);
        if !(1..=Rules::HackerRank.judge().max_cases).contains(&count) {
            return Err(Stop::Cases(cases));
        }
        (0..count).try_for_each(|kept| {
            self.promise(cases.line, "case", count, kept);
            self.case(numbers, draft)
        })
    }

    fn case(&mut self, numbers: &[Number], draft: &mut Draft) -> Result<(), Stop> {
        let first = self.used;
        if self.layout.counts_together {
            let [ladders, snakes] = self.counts(numbers, "the numbers of ladders and snakes")?;
            let line = ladders.line;
            let (ladders, snakes) = (self.count(ladders, "ladder")?, self.count(snakes, "snake")?);
            self.promise(line, "jump", ladders + snakes, 0);
            self.pairs(numbers, ladders + snakes, ladders, draft)?;
        } else {
            for (noun, what) in [
                ("ladder", "the number of ladders"),
                ("snake", "the number of snakes"),
            ] {
                let [number] = self.counts(numbers, what)?;
                let count = self.count(number, noun)?;
                self.promise(number.line, noun, count, 0);
                self.pairs(
                    numbers,
                    count,
                    if noun == "ladder" { count } else { 0 },
                    draft,
                )?;
            }
        }
        let last = numbers[self.used - 1];
        if self.breaks == Breaks::Kept && !last.ends_row {
            return Err(Stop::Row("the end of the board"));
        }
        draft.end_case(numbers[first].line, last.line);
        Ok(())
    }

    fn promise(&mut self, line: usize, noun: &'static str, count: usize, kept: usize) {
        self.promise = Some(Promise {
            line,
            noun,
            count,
            kept,
        });
    }

    fn counts<const N: usize>(
        &mut self,
        numbers: &[Number],
        what: &'static str,
    ) -> Result<[Number; N], Stop> {
        let rest = &numbers[self.used..];
        if self.breaks == Breaks::Kept
            && let Some(first) = rest.first()
            && !(first.starts_row && row_length(&rest[..rest.len().min(N + 1)]) == N)
        {
            return Err(Stop::Row(what));
        }
        let counts = *rest.first_chunk().ok_or(Stop::Short(1))?;
        self.used += N;
        Ok(counts)
    }

    fn count(&mut self, number: Number, noun: &'static str) -> Result<usize, Stop> {
        let count = usize::try_from(number.value).unwrap_or(usize::MAX);
        if count > PAIR_SQUARES || !self.rules.jumps_of_a_kind().contains(&count) {
            self.odd_count.get_or_insert((number, noun));
        }
        if count > PAIR_SQUARES {
            Err(Stop::Count)
        } else {
            Ok(count)
        }
    }

    fn pairs(
        &mut self,
        numbers: &[Number],
        count: usize,
        ladders: usize,
        draft: &mut Draft,
    ) -> Result<(), Stop> {
        const PAIR: Stop = Stop::Row("a jump's start and end");

        for index in 0..count {
            let (start, end) = match numbers[self.used..] {
                [start, ..]
                    if self.breaks == Breaks::Kept
                        && start.starts_row
                        && row_length(&numbers[self.used..]) % 2 == 1 =>
                {
                    return Err(PAIR);
                }
                [start, end, ..] => (start, end),
                ref rest => return Err(Stop::Short(2 * (count - index) - rest.len())),
            };
            // A row of two numbers is a pair. To split it would make up jumps that nobody wrote.
            let splits_pair = start.ends_row
                && (!start.starts_row && numbers[self.used - 1].starts_row
                    || row_length(&numbers[self.used + 1..]) == 2);
            if splits_pair {
                return Err(PAIR);
            }
            if let Err(bad) = draft.add_pair(start, end, index < ladders) {
                self.bad_pair.get_or_insert(bad);
                if self.breaks == Breaks::Lost {
                    return Err(Stop::Pair);
                }
            }
            self.used += 2;
            if let Some(promise) = &mut self.promise {
                promise.kept += 1;
            }
        }
        Ok(())
    }

    /// What is wrong, if the numbers were meant to have this layout.
    pub fn error(&self, numbers: &[Number]) -> ParseError {
        if let Some(pair) = self.bad_pair
            && self.odd_count.is_none()
            && !(matches!(self.stop, Some(Stop::Short(_)))
                && self.promise.is_some_and(|p| p.noun == "jump"))
        {
            return pair.error();
        }
        let last_line = numbers.last().map_or(1, |number| number.line);
        let (line, message) = match (self.stop, self.odd_count, self.promise) {
            (Some(Stop::Cases(Number { line, value, .. })), ..) => (
                line,
                format!(
                    "a lone number starts a HackerRank input and counts its cases, and {value} is \
                     not from 1 to 10. Correct it, or put # before it if it is a remark"
                ),
            ),
            (_, Some((Number { line, value, .. }, noun)), _) => {
                let (least, most) = self.rules.jumps_of_a_kind().into_inner();
                let (judge, most) = (self.rules.judge().title, most.min(PAIR_SQUARES));
                let message = format!(
                    "{value} stands for the number of {noun}s, and {judge} allows {least} to \
                     {most}. Check that the counts come before the jumps"
                );
                (line, message)
            }

            (Some(Stop::Short(_)), _, Some(promise)) if promise.kept < promise.count => (
                promise.line,
                format!(
                    "this announces {}, but the board ends on line {last_line} after {}. Add what \
                     is missing, or correct the count",
                    counted(promise.count, promise.noun),
                    promise.kept,
                ),
            ),
            (Some(Stop::Short(_)), ..) => (
                last_line,
                "the board ends before the number of snakes. Check that all of it was copied"
                    .to_owned(),
            ),
            (stop, ..) => {
                let what = match stop {
                    Some(Stop::Row(what)) => what,
                    _ => "the end of the board",
                };
                let rest = &numbers[self.used..];
                let starts_row = rest.first().is_some_and(|next| next.starts_row);
                let found = counted(
                    row_length(rest),
                    if starts_row { "number" } else { "more number" },
                );
                let message = format!(
                    "found {found} in place of {what}. Check the counts, and give each jump a \
                     line of its own"
                );
                (rest.first().map_or(last_line, |next| next.line), message)
            }
        };
        ParseError::at(line, message)
    }
}
