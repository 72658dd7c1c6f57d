//! Takes a text line by line, and passes over only what cannot be part of a board.

use super::accepted::Accepted;
use super::error::ParseError;
use super::pairs::FEWEST_NUMBERS;
use super::partial::Partial;
use super::place::Place;
use super::prose::{self, Part};
use super::report::{self, Line};
use super::spelling::{self, is_illegible};
use super::summary;
use super::tokens::{self, Token, values};
use super::unchecked::Input;

#[derive(Default)]
pub(super) struct Reader {
    pub accepted: Accepted,
    partial: Partial,
    line: usize,
    place: Place,
    report: report::Position,
    /// What ends the block comment that is open, and the line that opened it.
    closer: Option<&'static str>,
    comment_line: usize,
    /// The error to give if there is no board and some line is not text.
    binary: Option<ParseError>,
    /// Kept to save allocating for each line.
    bare_tokens: Vec<Token<'static>>,
}

impl Reader {
    pub fn take_line(&mut self, number: usize, line: &[u8]) -> Result<(), ParseError> {
        self.line = number;
        let mut bare = std::mem::take(&mut self.bare_tokens);
        bare.clear();
        let may_be_bare = self.closer.is_none() && self.report.is_outside();
        let taken = match may_be_bare && tokens::split_bare(line, &mut bare) {
            true => self.take_row(&bare, line),
            false => self.take_text(&spelling::plain(&String::from_utf8_lossy(line))),
        };
        self.bare_tokens = bare;
        taken
    }

    pub fn finish(&mut self) -> Result<(), ParseError> {
        if let Some(closer) = self.closer {
            let message = format!("a comment opens and never closes. End it with {closer}");
            return Err(ParseError::at(self.comment_line, message));
        }
        self.end_input()?;
        match self.accepted.last {
            Some(_) => Ok(()),
            None => Err(self.binary.take().unwrap_or_else(ParseError::no_board)),
        }
    }

    fn end_input(&mut self) -> Result<(), ParseError> {
        self.partial.finish(&mut self.accepted)?;
        self.accepted.add_title()
    }

    fn take_text(&mut self, text: &str) -> Result<(), ParseError> {
        match (self.closer).map_or_else(|| self.report.advance(text), |_| Line::Other) {
            Line::Other => return text.split('\n').try_for_each(|it| self.take_text_row(it)),
            Line::Discussion => {}
            Line::Title(rules, title) => {
                self.end_input()?;
                self.accepted.title = Some((rules, summary::read_text(&title, self.line)));
            }
            Line::LongerTitle(rules, title) => {
                self.accepted.title = Some((rules, summary::read_text(&title, self.line)));
            }
            Line::TableRow(rules, cell) => {
                self.end_input()?;
                (self.accepted).add_table_row(rules, summary::read_text(&cell, self.line))?;
            }
        }
        Ok(())
    }

    fn take_text_row(&mut self, text: &str) -> Result<(), ParseError> {
        if self.closer.is_none() {
            self.comment_line = self.line;
        }
        let row = tokens::split(text, &mut self.closer);
        if spelling::may_have_lost_minus(text) && row.contains(&Token::Number(1)) {
            return Err(ParseError::unreadable(self.line, text));
        } else if self.binary.is_none() && text.contains(is_illegible) {
            self.binary = Some(ParseError::unreadable(self.line, text));
        } else if row.is_empty() && !self.partial.has_numbers() && prose::is_marked_output(text) {
            self.place = Place::Notes(self.last_cases());
        }
        self.take_row(&row, text.as_bytes())
    }

    fn take_row(&mut self, mut row: &[Token], text: &[u8]) -> Result<(), ParseError> {
        while !row.is_empty() {
            let ready = self.accepted.ready.len();
            let is_bare = || row.iter().all(|token| matches!(token, Token::Number(_)));
            let length = if self.partial.lists.open_line().is_some() {
                self.partial.add_lists(row, self.line, &mut self.accepted)?
            } else if !matches!(self.place, Place::Notes(_)) && is_bare() {
                (self.partial).add_row(values(row), self.line, &mut self.accepted)?;
                row.len()
            } else {
                self.take_part(row, text)?
            };
            if self.accepted.ready.len() > ready {
                self.place = Place::AfterBoard;
            }
            row = &row[length..];
        }
        Ok(())
    }

    /// Takes the row's first part, and says how many tokens that was.
    fn take_part(&mut self, row: &[Token], text: &[u8]) -> Result<usize, ParseError> {
        let (part, length) = prose::first_part(row);
        let (tokens, line) = (&row[..length], self.line);
        let unreadable = || ParseError::unreadable(line, &String::from_utf8_lossy(text));
        let is_input = prose::is_input(tokens);
        if tokens.len() <= 2 && tokens.contains(&Token::Comma) {
            self.partial.empty_cell = Some(line);
        }

        if self.partial.has_numbers() {
            let is_label = || prose::figures(tokens) <= usize::from(prose::is_heading(tokens));
            match part {
                Part::Data(data) if !is_input => {
                    self.partial.add_row(data, line, &mut self.accepted)?;
                    return Ok(length);
                }
                Part::Prose if !is_input && is_label() => return Ok(length),
                Part::Prose if !is_input => {
                    (self.partial.finish(&mut self.accepted)).map_err(|_| unreadable())?;
                }
                _ => self.partial.finish(&mut self.accepted)?,
            }
            // That ended an input, so the part has a new place.
            return Ok(0);
        } else if let Some(input) = self.summary(&part, tokens) {
            self.partial.finish(&mut self.accepted)?;
            return self.accepted.add(input?).map(|()| length);
        }

        let is_harmless = match part {
            Part::BeforeLists => {
                self.partial.lists.name(tokens);
                let lists = (self.partial).add_lists(&row[length..], line, &mut self.accepted)?;
                return Ok(length + lists);
            }
            Part::Data(data) if is_input || !self.place.passes_over(tokens, &data) => {
                self.partial.add_row(data, line, &mut self.accepted)?;
                return Ok(length);
            }
            Part::Data(_) => true,
            Part::Output(answers) => {
                self.place = Place::Notes(self.last_cases().saturating_sub(answers));
                // Unless it has more numbers than the answers, and enough for a board.
                let mut runs = tokens.split(|token| !matches!(token, Token::Number(_)));
                runs.all(|run| run.len() <= self.last_cases().max(FEWEST_NUMBERS - 1))
            }
            Part::Prose => {
                // A heading that could not be decoded may say "Output".
                if self.last_cases() > 0 && prose::words(tokens).any(|it| it.contains(is_illegible))
                {
                    self.place = Place::Notes(self.last_cases());
                }
                self.place.allows(tokens)
            }
        };
        if !is_harmless || self.place != Place::Top && self.names_new_jump(tokens) {
            return Err(unreadable());
        } else if is_input {
            self.place = Place::Top;
        }
        Ok(length)
    }

    /// The part as a summary, which may have a bullet or a label before it.
    fn summary(&self, part: &Part, tokens: &[Token]) -> Option<Result<Input, ParseError>> {
        let is_label_end = |token: &Token| matches!(token, Token::Colon | Token::Word("-"));
        let start = tokens.iter().position(is_label_end).map_or(0, |at| at + 1);
        let is_note = matches!(self.place, Place::Notes(_)) && !prose::is_input(tokens);
        let explains = start > 0 && is_note && !self.names_new_jump(tokens);
        if explains || !matches!(part, Part::Data(_) | Part::Prose) {
            return None;
        }
        summary::read(&tokens[start..], self.line)
            .filter(|_| prose::longest_run(&tokens[..start]) < 2)
    }

    /// An explanation speaks of the last board's jumps. Any other is part of a new board.
    fn names_new_jump(&self, tokens: &[Token]) -> bool {
        let known = || self.accepted.last.iter().flat_map(Input::jumps);
        summary::mentions(tokens).any(|jump| known().all(|it| it != jump))
    }

    fn last_cases(&self) -> usize {
        (self.accepted.last.as_ref()).map_or(0, |last| last.cases.len())
    }
}
