//! Checks each input against its rules, and gives a report's board once, however often it is named.

use std::collections::VecDeque;

use super::error::ParseError;
use super::unchecked::{Input, rules_of};
use crate::{Board, Rules};

#[derive(Default)]
pub(super) struct Accepted {
    /// The rules that the caller asked for.
    pub rules: Option<Rules>,
    /// Inputs that the caller has not taken yet.
    pub ready: VecDeque<Vec<Board>>,
    pub last: Option<Input>,
    /// A report's title. It stands for the board unless the report's input follows.
    pub title: Option<(Rules, Result<Input, ParseError>)>,
    /// Whether the last input was a report's, which the table below the report repeats.
    is_reported: bool,
}

impl Accepted {
    pub fn add(&mut self, input: Input) -> Result<(), ParseError> {
        if matches!(&self.title, Some((_, Ok(title))) if !input.includes(title)) {
            self.add_title()?;
        }
        let named = self.title.take().map(|(rules, _)| rules);
        self.is_reported = named.is_some();
        self.check(input, named)
    }

    /// Adds the board of a title that no input has followed.
    pub fn add_title(&mut self) -> Result<(), ParseError> {
        let Some((rules, input)) = self.title.take() else {
            return Ok(());
        };
        self.is_reported = true;
        self.check(input?, Some(rules))
    }

    pub fn add_table_row(
        &mut self,
        rules: Rules,
        input: Result<Input, ParseError>,
    ) -> Result<(), ParseError> {
        let is_new = |input| !self.last.iter().any(|last| last.includes(input));
        let is_repeat = self.is_reported && !input.as_ref().is_ok_and(is_new);
        self.is_reported = false;
        match is_repeat {
            true => Ok(()),
            false => self.check(input?, Some(rules)),
        }
    }

    fn check(&mut self, input: Input, named: Option<Rules>) -> Result<(), ParseError> {
        let rules = (self.rules.or(named)).unwrap_or_else(|| rules_of(input.format));
        let boards = input.boards(rules)?;
        match rules.judge().max_cases {
            most if boards.len() <= most => self.ready.push_back(boards),
            most => self.ready.extend(boards.chunks(most).map(Vec::from)),
        }
        self.last = Some(input);
        Ok(())
    }
}
