//! Tells how a text is encoded, and decodes it a line at a time.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, WINDOWS_1252};

/// The bytes in the shortest board, `1 1 2 9 8 3`.
const SHORTEST_BOARD: usize = 11;

/// The most bytes that are looked at to tell the encoding.
const LONGEST_SAMPLE: usize = 256;

/// The size and byte order of a text's code units.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Encoding {
    pub width: usize,
    big_endian: bool,
}

impl Encoding {
    /// UTF-8, or a code page that agrees with ASCII.
    pub const BYTES: Encoding = Encoding::new(1, false);

    const fn new(width: usize, big_endian: bool) -> Encoding {
        Encoding { width, big_endian }
    }

    /// The encoding of a text that starts with these bytes, or `None` if that takes more of them.
    ///
    /// The sample ends at the first line end where a board could, so nobody waits for it, and it
    /// does not depend on how the bytes arrive.
    pub fn detect(start: &[u8], is_whole: bool) -> Option<Encoding> {
        let ends_sample = |&at: &usize| at == LONGEST_SAMPLE || b"\r\n".contains(&start[at]);
        let sample = match (SHORTEST_BOARD..start.len()).find(ends_sample) {
            Some(end) => &start[..=end],
            None if is_whole => start,
            None => return None,
        };
        // With no byte-order mark, the zero halves of digits and spaces give a wide text away.
        let zeros = |first, step| {
            let bytes = sample.iter().skip(first).step_by(step);
            bytes.filter(|&&byte| byte == 0).count()
        };
        let units = (sample.len() / 4).max(1);
        Some(match sample {
            [0xff, 0xfe, 0, 0, ..] => Encoding::new(4, false),
            [0xff, 0xfe, ..] => Encoding::new(2, false),
            [0xfe, 0xff, ..] => Encoding::new(2, true),
            [0, 0, ..] => Encoding::new(4, true),
            [_, _, 0, 0, ..] if zeros(3, 4) == units => Encoding::new(4, false),
            _ if zeros(1, 2) > zeros(0, 2) + 1 => Encoding::new(2, false),
            _ if zeros(0, 2) > zeros(1, 2) + 1 => Encoding::new(2, true),
            _ => Encoding::BYTES,
        })
    }

    /// The value of one code unit.
    pub fn unit(self, bytes: &[u8]) -> u32 {
        let push = |unit: u32, &byte: &u8| unit << 8 | u32::from(byte);
        if self.big_endian {
            bytes.iter().fold(0, push)
        } else {
            bytes.iter().rev().fold(0, push)
        }
    }

    /// The offset of the first carriage return or line feed.
    pub fn find_line_end(self, bytes: &[u8]) -> Option<usize> {
        if self.width == 1 {
            return bytes.iter().position(|&byte| matches!(byte, b'\n' | b'\r'));
        }
        let mut units = bytes.chunks_exact(self.width).map(|unit| self.unit(unit));
        Some(units.position(|unit| matches!(unit, 0x0a | 0x0d))? * self.width)
    }

    /// One line's text, or `None` if it is damaged.
    pub fn decode(self, line: &[u8]) -> Option<Cow<'_, str>> {
        let units = line.chunks(self.width).map(|unit| self.unit(unit));
        match self.width {
            // A code page matters only for headings and odd spaces, so a wrong guess changes no
            // number. `EUC_KR` is Korean Windows' CP949.
            1 => (str::from_utf8(line).ok().map(Cow::Borrowed))
                .or_else(|| EUC_KR.decode_without_bom_handling_and_without_replacement(line))
                .or_else(|| Some(WINDOWS_1252.decode_without_bom_handling(line).0)),
            width if !line.len().is_multiple_of(width) => None,
            2 => char::decode_utf16(units.map(|unit| unit as u16))
                .map(Result::ok)
                .collect(),
            _ => units.map(char::from_u32).collect(),
        }
    }
}
