//! Splits a stream of bytes into lines, holding no more than one of them.

use std::io::{ErrorKind, Read};

use super::ParseError;
use super::encoding::Encoding;

/// The most bytes in one input, with whatever stands between it and the one before.
const MAX_INPUT_BYTES: usize = 1 << 20;

/// The most bytes in a line. The largest matrix takes under 2 KiB.
const MAX_LINE_BYTES: usize = 1 << 16;

pub(super) struct Lines<R> {
    source: R,
    /// `buffer[start..end]` is read and not yet handed out.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    source_ended: bool,
    encoding: Option<Encoding>,
    /// A line ends at its carriage return, without waiting to see whether a line feed follows.
    after_return: bool,
    number: usize,
    /// The bytes handed out since the last input ended.
    spent: usize,
}

pub(super) struct Line<'a> {
    pub number: usize,
    pub bytes: &'a [u8],
    pub encoding: Encoding,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Lines<R> {
        Lines {
            source,
            buffer: vec![0; 512],
            start: 0,
            end: 0,
            source_ended: false,
            encoding: None,
            after_return: false,
            number: 0,
            spent: 0,
        }
    }

    /// Gives the next input an allowance of its own.
    pub fn end_input(&mut self) {
        self.spent = 0;
    }

    pub fn next(&mut self) -> Result<Option<Line<'_>>, ParseError> {
        let encoding = self.encoding()?;
        let mut searched = 0;
        let (length, ending) = loop {
            let unread = &self.buffer[self.start..self.end];
            let found = encoding.find_line_end(&unread[searched..]);
            let length = found.map_or(unread.len(), |offset| searched + offset);
            if length > MAX_LINE_BYTES {
                return Err(ParseError::at(
                    self.number + 1,
                    "the line is longer than 64 KiB, which is the limit. Check that this is the \
                     right file, and start each board on a new line",
                ));
            }
            if found.is_some() && self.spent + length > MAX_INPUT_BYTES {
                return Err(ParseError::at(
                    self.number + 1,
                    "1 MiB of text has passed without a whole board, and that is the limit. \
                     Check that this is the right file",
                ));
            }
            if found.is_some() {
                let is_return = encoding.unit(&unread[length..][..encoding.width]) == 0x0d;
                let after_return = std::mem::replace(&mut self.after_return, is_return);
                if length > 0 || is_return || !after_return {
                    break (length, encoding.width);
                }
                self.start += encoding.width;
            } else if !self.source_ended {
                searched = length - length % encoding.width;
                self.fill()?;
            } else if length > 0 {
                break (length, 0);
            } else {
                return Ok(None);
            }
        };
        let bytes = &self.buffer[self.start..][..length];
        self.start += length + ending;
        self.spent += length + ending;
        self.number += 1;
        Ok(Some(Line {
            number: self.number,
            bytes,
            encoding,
        }))
    }

    fn encoding(&mut self) -> Result<Encoding, ParseError> {
        loop {
            if let Some(encoding) = self.encoding {
                return Ok(encoding);
            }
            self.fill()?;
            self.encoding = Encoding::detect(&self.buffer[..self.end], self.source_ended);
        }
    }

    /// Reads once, so that it takes what has arrived and waits for no more.
    #[cold]
    fn fill(&mut self) -> Result<(), ParseError> {
        /// A pipe's capacity. The buffer starts far smaller, as most texts are one board.
        const FULL_SIZE: usize = 1 << 16;

        if self.end == self.buffer.len() {
            if self.start == 0 || self.buffer.len() < FULL_SIZE {
                self.buffer.resize(2 * self.buffer.len(), 0);
            }
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        match self.source.read(&mut self.buffer[self.end..]) {
            Ok(0) => self.source_ended = true,
            Ok(count) => self.end += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(ParseError::new(format!("cannot be read: {error}"))),
        }
        Ok(())
    }
}
