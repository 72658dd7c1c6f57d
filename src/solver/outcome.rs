//! What a solver did with a board, and what that is called.

use std::fmt;

/// What a solver did with one board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// It gave this number of rolls, or -1 for "no way up".
    Answer(i64),
    /// It came to the end of its function and returned nothing.
    NoAnswer,
    /// Its queue would pass 512 MB, or it would never stop.
    Runaway,
    /// It ran past the time limit.
    TimeLimit,
    /// It needed more memory than the limit.
    MemoryLimit,
    /// It printed more than the limit.
    OutputLimit,
    /// It panicked or crashed. The text says how, and holds the solver's own words unescaped.
    Crash(String),
    /// It printed this, cut short and unescaped, in place of one number for each board.
    BadOutput(String),
}

impl Outcome {
    /// The number, if there is one.
    pub fn number(&self) -> Option<i64> {
        match self {
            Outcome::Answer(number) => Some(*number),
            _ => None,
        }
    }

    /// The number or, among other output, the last whole number on the last line, as in `answer = 3`,
    /// `3 rolls.` or `3.0`.
    pub(crate) fn last_number(&self) -> Option<i64> {
        let Outcome::BadOutput(output) = self else {
            return self.number();
        };
        let line = output.trim_end().lines().next_back()?;
        let mut words = line.rsplit(|sign: char| !matches!(sign, '0'..='9' | '-' | '.'));
        let word = words.find(|word| word.contains(|sign: char| sign.is_ascii_digit()))?;
        let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
        let is_whole = fraction.trim_matches(['0', '.']).is_empty();
        whole.parse().ok().filter(|_| is_whole)
    }

    /// Whether it is a number of rolls that no route achieves. Only an illegal move does that.
    pub(crate) fn is_too_low(&self, expected: i64) -> bool {
        let claimed = self.number().filter(|&rolls| rolls >= 0);
        claimed.is_some_and(|rolls| expected < 0 || rolls < expected)
    }

    /// The verdict on this outcome, where the right answer is `expected`.
    pub(crate) fn verdict(&self, expected: i64) -> Verdict {
        match self {
            Outcome::Answer(number) if *number == expected => Verdict::Passed,
            Outcome::Answer(_) => Verdict::WrongAnswer,
            Outcome::NoAnswer => Verdict::NoAnswer,
            Outcome::Runaway => Verdict::Runaway,
            Outcome::TimeLimit => Verdict::TimeLimit,
            Outcome::MemoryLimit => Verdict::MemoryLimit,
            Outcome::OutputLimit => Verdict::OutputLimit,
            Outcome::Crash(_) => Verdict::Crash,
            Outcome::BadOutput(_) => Verdict::BadOutput,
        }
    }
}

/// The number, or else the verdict's name.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Outcome::Answer(number) => number.fmt(f),
            failure => failure.verdict(-1).fmt(f),
        }
    }
}

/// Lets a closure return its answer in the type that comes naturally. `None` is "no way up".
macro_rules! outcome_from {
    ($($number:ty),*) => {$(
        impl From<$number> for Outcome {
            fn from(rolls: $number) -> Outcome {
                Outcome::Answer(i64::try_from(rolls).unwrap_or(i64::MAX))
            }
        }

        impl From<Option<$number>> for Outcome {
            fn from(rolls: Option<$number>) -> Outcome {
                rolls.map_or(Outcome::Answer(-1), Outcome::from)
            }
        }
    )*};
}

outcome_from!(i32, i64, isize, u8, u16, u32, u64, usize);

/// How an outcome compares with the right answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// The right number.
    Passed,
    /// Another number.
    WrongAnswer,
    /// See [`Outcome::Runaway`].
    Runaway,
    /// See [`Outcome::NoAnswer`].
    NoAnswer,
    /// See [`Outcome::TimeLimit`].
    TimeLimit,
    /// See [`Outcome::MemoryLimit`].
    MemoryLimit,
    /// See [`Outcome::OutputLimit`].
    OutputLimit,
    /// See [`Outcome::Crash`].
    Crash,
    /// See [`Outcome::BadOutput`].
    BadOutput,
}

impl Verdict {
    /// The name that the JSON uses, such as `"wrong-answer"`.
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Passed => "passed",
            Verdict::WrongAnswer => "wrong-answer",
            Verdict::Runaway => "runaway",
            Verdict::NoAnswer => "no-answer",
            Verdict::TimeLimit => "time-limit",
            Verdict::MemoryLimit => "memory-limit",
            Verdict::OutputLimit => "output-limit",
            Verdict::Crash => "crash",
            Verdict::BadOutput => "bad-output",
        }
    }

    /// Whether the solver ran out of time or memory. Which goes first depends on the machine.
    pub(crate) fn is_out_of_time_or_memory(self) -> bool {
        matches!(
            self,
            Verdict::Runaway | Verdict::TimeLimit | Verdict::MemoryLimit
        )
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_number_is_a_whole_one_on_the_last_line() {
        let last_number = |output: &str| Outcome::BadOutput(output.to_owned()).last_number();
        for output in [
            "at 5\n3\n",
            "answer=3",
            "3 rolls.",
            "It takes 3.",
            " 3",
            "3.0",
            "[1, 3]",
        ] {
            assert_eq!(last_number(output), Some(3), "{output}");
        }
        assert_eq!(last_number("result: -1"), Some(-1));
        for output in ["", "3\nNone", "Infinity", "3.5", "99999999999999999999"] {
            assert_eq!(last_number(output), None, "{output}");
        }
    }
}
