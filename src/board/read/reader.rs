//! Takes a text line by line, and passes over only what cannot be part of a board.

use super::collector::Collector;
use super::error::ParseError;
use super::lists::{Lists, Wrappers};
use super::pairs::FEWEST_NUMBERS;
use super::report::{Line, PastedReport};
use super::shapes::{self, NAMED_JUMP, OUTPUT_HEADING, SENTENCE};
use super::spelling::{self, is_illegible};
use super::summary;
use super::tokens::{self, Token};
use super::unchecked::Input;

/// The numbers in the smallest matrix. No board has fewer.
const FEWEST_CELLS: usize = 4;
const COMMENTED_OUT: &str = "the numbers are inside a comment, and comments are passed over. Give \
                             the board without the comment's marks, such as `/*`, `//` or `#`";

#[derive(Default)]
pub(super) struct Reader {
    pub collector: Collector,
    lists: Lists,
    wrappers: Wrappers,
    report: PastedReport,
    line: usize,
    /// What ends the block comment that is open, and the line that opened it.
    closer: Option<&'static str>,
    comment_line: usize,
    /// The line of the first comment with numbers in it, and how many the comments hold.
    commented: Option<(usize, usize)>,
    /// The latest line that is binary data, or not UTF-8.
    illegible: Option<usize>,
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
            true => self.take_tokens(&bare, line),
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
        self.lists.finish()?;
        self.wrappers.finish()?;
        self.collector.finish()?;
        self.collector.add_title()?;
        match (&self.collector.last, self.commented, self.illegible) {
            (Some(_), ..) => Ok(()),
            (None, _, Some(line)) => Err(ParseError::illegible(line)),
            (None, Some((line, FEWEST_CELLS..)), _) => Err(ParseError::at(line, COMMENTED_OUT)),
            (None, ..) => Err(ParseError::no_board()),
        }
    }

    /// The error, with the encoding as a cause if characters were lost to it.
    pub fn blame(&self, error: ParseError) -> ParseError {
        match self.illegible {
            Some(line) => error.or_illegible(line),
            None => error,
        }
    }

    fn take_text(&mut self, text: &str) -> Result<(), ParseError> {
        match (self.closer).map_or_else(|| self.report.advance(text), |_| Line::Other) {
            Line::Other => text.split('\n').try_for_each(|row| self.take_row(row)),
            line => (self.lists.finish()).and_then(|()| self.collector.report(line, self.line)),
        }
    }

    fn take_row(&mut self, text: &str) -> Result<(), ParseError> {
        if self.closer.is_none() {
            self.comment_line = self.line;
        }
        if text.contains(is_illegible) {
            self.illegible = Some(self.line);
        }
        if text.trim_start_matches([' ', '>', '\\']).starts_with('#')
            && OUTPUT_HEADING.is_match(&tokens::shape(&tokens::split(text)))
        {
            self.collector.expect_answers(0);
        }
        let content = tokens::content(&spelling::legible(text), &mut self.closer);
        if let hidden @ 1.. = tokens::figures(text).saturating_sub(tokens::figures(&content)) {
            self.commented.get_or_insert((self.comment_line, 0)).1 += hidden;
        }
        self.take_tokens(&tokens::split(&content), text.as_bytes())
    }

    fn take_tokens(&mut self, row: &[Token], text: &[u8]) -> Result<(), ParseError> {
        let is_plain = !self.lists.is_open() && self.collector.answers.is_none();
        if is_plain && row.iter().all(|token| token.kind == b'n') {
            return (self.collector).add_row(row.iter().map(|token| token.value), self.line);
        }
        let is_matrix = matches!(row, [first, second, ..] if [first.kind, second.kind] == *b"[[");
        let row = match self.lists.is_open() || is_matrix {
            true => &row[self.take_lists(row)?..],
            false => row,
        };
        let shape = shapes::of_row(row);
        let (mut at, mut part) = (0, "");
        while at < row.len() {
            let Some(length) = shapes::first_part(&shape[at..]) else {
                self.lists.name(std::mem::take(&mut part));
                at += self.take_lists(&row[at..])?;
                continue;
            };
            part = &shape[at..at + length];
            self.wrappers.follow(&row[at..at + length]);
            // Before lists, the digits of `int board[6][6]` and `Vec<u8>` are no data.
            let precedes_lists = shape[at + length..].starts_with(['[', 'l', 's']);
            let declares = precedes_lists && !part.contains('n');
            if !declares && !self.take_part(&row[at..at + length], part)? {
                let text = String::from_utf8_lossy(text);
                return Err(ParseError::unreadable(self.line, &text));
            }
            at += length;
        }
        Ok(())
    }

    fn take_lists(&mut self, row: &[Token]) -> Result<usize, ParseError> {
        self.collector.read_numbers(true)?;
        let (length, table) = self.lists.take(row, self.line, &mut self.wrappers)?;
        table.map_or(Ok(()), |table| self.collector.add_table(table))?;
        Ok(length)
    }

    /// Takes a part of a row that has no lists. Says `false` if it may hide some of a board.
    fn take_part(&mut self, tokens: &[Token], shape: &str) -> Result<bool, ParseError> {
        if shape.bytes().all(|kind| b"wch-".contains(&kind)) {
            return Ok(true);
        }
        let collector = &mut self.collector;
        let is_input = shape.bytes().take(6).any(|kind| kind == b'i');
        let is_output = shape.starts_with('o');
        let data = shapes::data(tokens, shape);
        if matches!(shape, "," | ",n" | "n,") {
            collector.empty_cell = Some(self.line);
        }
        // Within a board, only labels are passed over. Anything else must come after its end.
        if collector.has_numbers() {
            if is_input || is_output {
                collector.finish()?;
            } else if let Some(data) = data {
                return collector.add_row(data, self.line).map(|()| true);
            } else if !shapes::without_labels(shape).contains(['n', 'd', 'x']) {
                return Ok(true);
            } else if collector.finish().is_err() {
                return Ok(false);
            }
        }
        if is_input {
            (collector.answers, collector.follows_board) = (None, false);
        }

        // An explanation speaks of the last board's jumps. Any other is part of a new board.
        let known = || collector.last.iter().flat_map(Input::jumps);
        let is_known = |jump| known().any(|known| known == jump);
        let mut named = NAMED_JUMP.find_iter(shape);
        let has_new_jump = named.any(|name| !is_known(summary::jump(&tokens[..name.end()])));
        let may_explain = is_output || collector.answers.is_some() && !has_new_jump;
        if let Some(input) = summary::read(tokens, !may_explain, self.line) {
            collector.finish()?;
            return collector.add(input?).map(|()| true);
        }

        match (data, &mut collector.answers) {
            (Some(_), Some(_)) if SENTENCE.is_match(shape) => return Ok(!has_new_jump),
            (Some(data), Some(left)) if data.len() <= *left => *left -= data.len(),
            (Some(data), _) => collector.add_row(data, self.line)?,
            (None, _) => return Ok(self.passes_over(tokens, shape, has_new_jump)),
        }
        Ok(true)
    }

    /// Whether prose has too few numbers to hide some of a board, for the place where it stands.
    fn passes_over(&mut self, tokens: &[Token], shape: &str, has_new_jump: bool) -> bool {
        let collector = &mut self.collector;
        // A heading that could not be decoded may say "Output".
        if shape.starts_with('o') || shape.contains('?') && collector.last.is_some() {
            let (_, answers) = shape.split_once([':', '=']).unwrap_or_default();
            collector.expect_answers(answers.matches('n').count());
        }
        let figures: usize = tokens.iter().map(|token| tokens::figures(token.text)).sum();
        let run = shapes::longest_run(shape);
        let is_harmless = match collector.answers {
            Some(_) => !has_new_jump && run < FEWEST_NUMBERS.max(collector.last_cases() + 1),
            // Two figures may be a jump that the counts left out.
            None if collector.follows_board => figures == 1,
            None => run < 3,
        };
        figures == 0 || is_harmless && shapes::is_wordy(shape)
    }
}
