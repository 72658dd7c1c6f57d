//! Reads a board as our own tables show it: `ladders 7→14 13→94, snake 3→2`, and for LeetCode
//! `3 × 3, ladder 2→9`.

use super::ParseError;
use super::draft::Draft;
use super::rows::Row;
use super::tokens::Token::{self, Arrow, Comma, Number};
use crate::board::{Jump, Rules};

pub(super) struct Summary {
    line: usize,
    side: Option<usize>,
    /// Each jump, and whether it is listed as a ladder.
    jumps: Vec<(Jump, bool)>,
}

impl Summary {
    /// Takes the row if all of it is a summary. Without a side it must list both kinds of jump,
    /// since one kind alone may be a labelled row of a longer board.
    pub fn take(row: &mut Row) -> Option<Summary> {
        let is =
            |token: Token, words: &[&str]| row.word(token).is_some_and(|it| words.contains(&it));
        let mut parts = row.rest().split(|token| *token == Comma).peekable();
        let side = match **parts.peek()? {
            [Number(side), times, Number(other)] if side == other && is(times, &["×", "x"]) => {
                parts.next();
                Some(usize::try_from(side).ok()?)
            }
            _ => None,
        };
        let (mut jumps, mut kinds) = (Vec::new(), 0);
        for part in parts {
            let (&name, pairs) = part.split_first()?;
            kinds += 1;
            if matches!(pairs, &[word] if is(name, &["no"]) && is(word, &["jumps"])) {
                continue;
            }
            let is_ladder = is(name, &["ladder", "ladders"]);
            if pairs.is_empty() || !(is_ladder || is(name, &["snake", "snakes"])) {
                return None;
            }
            for pair in pairs.chunks(3) {
                let &[Number(start), Arrow, Number(end)] = pair else {
                    return None;
                };
                let jump = Jump::new(start.try_into().ok()?, end.try_into().ok()?);
                jumps.push((jump, is_ladder));
            }
        }
        if kinds < 2 - usize::from(side.is_some()) {
            return None;
        }
        row.skip(row.rest().len());
        let line = row.line;
        Some(Summary { line, side, jumps })
    }

    pub fn read(self, draft: &mut Draft) -> Result<(), ParseError> {
        match self.side {
            Some(side) => draft.start(Rules::LeetCode, side),
            None => draft.start(Rules::Baekjoon, 10),
        }
        for (jump, is_ladder) in self.jumps {
            if jump.is_ladder() != is_ladder {
                let message = format!(
                    "{jump} is listed with the wrong kind of jump. Write its start first, or move it"
                );
                return Err(ParseError::at(self.line, message));
            }
            draft.add(jump, self.line);
        }
        draft.end_case(self.line, self.line);
        Ok(())
    }
}
