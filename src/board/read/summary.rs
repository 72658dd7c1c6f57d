//! Reads a board as our own tables show it: `ladders 7→14 13→94, snake 3→2`, and for a matrix
//! `3 × 3, ladder 2→9`.

use super::error::ParseError;
use super::shapes::SUMMARY;
use super::tokens::{self, Token};
use super::unchecked::{Case, Input, USUAL_SIDE};
use crate::board::Jump;
use crate::board::judges::Format;

/// Reads the tokens if they are a summary.
pub(super) fn read(
    tokens: &[Token],
    may_have_label: bool,
    line: usize,
) -> Option<Result<Input, ParseError>> {
    let start = SUMMARY.captures(&tokens::shape(tokens))?.get(1)?.start();
    let tokens = (start == 0 || may_have_label).then_some(&tokens[start..])?;
    let (format, side) = match tokens[0].kind {
        b'n' if tokens[0].value != tokens[2].value => return None,
        b'n' => (Format::Matrix, usize::try_from(tokens[0].value).ok()?),
        _ => (Format::Pairs, USUAL_SIDE),
    };
    let mut jumps = Vec::new();
    for list in tokens.split(|token| token.kind == b',') {
        for jump in list[1..].chunks_exact(3).map(jump) {
            if jump.is_ladder() != (list[0].kind == b'l') {
                let cure = "Write its start first, or move it";
                let message = format!("{jump} is listed with the wrong kind of jump. {cure}");
                return Some(Err(ParseError::at(line, message)));
            }
            jumps.push((jump, line));
        }
    }
    Some(Ok(Case { line, side, jumps }.only(format)))
}

/// Reads text that ought to be a summary. Our tables only count the jumps of a crowded board.
pub(super) fn read_text(text: &str, line: usize) -> Result<Input, ParseError> {
    let message = "this does not list the board's jumps. Give the input from its report";
    let content = tokens::content(text, &mut None);
    read(&tokens::split(&content), false, line)
        .unwrap_or_else(|| Err(ParseError::at(line, message)))
}

/// The jump that the last three tokens make, as in `2→89`. A negative square counts as 0.
pub(super) fn jump(tokens: &[Token]) -> Jump {
    let square = |back: usize| usize::try_from(tokens[tokens.len() - back].value).unwrap_or(0);
    Jump::new(square(3), square(1))
}
