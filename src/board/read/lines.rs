//! Decodes a stream and splits it into lines, holding no more than one of them.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::error::ParseError;

/// The most bytes in a line. The largest matrix takes under 2 KiB.
const MAX_LINE_BYTES: usize = 1 << 16;
const LONG_LINE: &str = "the line is longer than 64 KiB, which is the limit. Check that this is \
                         the right file, and start each board on a new line";

/// The most bytes in one input, with whatever stands between it and the one before.
const MAX_INPUT_BYTES: usize = 1 << 20;
const LONG_INPUT: &str = "1 MiB of text has passed without a whole board, and that is the limit. \
                          Check that this is the right file";

/// A source that is not read again once it has ended. The decoder would ask twice, and a terminal
/// would then wait for a second Ctrl-D.
struct Fused<R>(Option<R>);

impl<R: Read> Read for Fused<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.as_mut().map_or(Ok(0), |inner| inner.read(buffer))?;
        self.0.take_if(|_| count == 0);
        Ok(count)
    }
}

pub(super) struct Lines<R> {
    source: BufReader<DecodeReaderBytes<Fused<R>, Vec<u8>>>,
    line: Vec<u8>,
    number: usize,
    /// A line ends at its carriage return, without waiting to see whether a line feed follows.
    after_return: bool,
    input_bytes: usize,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Lines<R> {
        let text = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding_rs::UTF_8))
            .bom_override(true)
            .build(Fused(Some(source)));
        Lines {
            source: BufReader::new(text),
            line: Vec::new(),
            number: 0,
            after_return: false,
            input_bytes: 0,
        }
    }

    /// Starts counting the bytes of the next input.
    pub fn restart_count(&mut self) {
        self.input_bytes = 0;
    }

    /// The next line's number, and its text in UTF-8.
    pub fn next(&mut self) -> Result<Option<(usize, &[u8])>, ParseError> {
        self.line.clear();
        self.number += 1;
        loop {
            let bytes = match self.source.fill_buf() {
                Ok([]) if self.line.is_empty() => return Ok(None),
                Ok([]) => return Ok(Some((self.number, &self.line))),
                Ok(bytes) => bytes,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(ParseError::new(format!("cannot be read: {error}"))),
            };
            let length = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let ending = length.map(|length| bytes[length]);
            let length = length.unwrap_or(bytes.len());
            self.line.extend_from_slice(&bytes[..length]);
            self.source.consume(length + usize::from(ending.is_some()));
            self.input_bytes += length + usize::from(ending.is_some());
            if self.line.len() > MAX_LINE_BYTES {
                return Err(ParseError::at(self.number, LONG_LINE));
            } else if self.input_bytes > MAX_INPUT_BYTES {
                return Err(ParseError::at(self.number, LONG_INPUT));
            }
            let Some(ending) = ending else { continue };
            let after_return = std::mem::replace(&mut self.after_return, ending == b'\r');
            if !(after_return && ending == b'\n' && self.line.iter().all(|&byte| byte == 0)) {
                return Ok(Some((self.number, &self.line)));
            }
            self.line.clear();
        }
    }
}
