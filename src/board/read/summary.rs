//! Reads a board as our own tables show it: `ladders 7→14 13→94, snake 3→2`, and for a matrix
//! `3 × 3, ladder 2→9`.

use super::error::ParseError;
use super::prose::names_ladders;
use super::tokens::Token::{self, Arrow, Comma, Number, Word};
use super::tokens::split;
use super::unchecked::{Case, Input, USUAL_SIDE};
use crate::board::Jump;
use crate::board::judges::Format;

/// Reads the tokens if they are a summary and no more. Without a side it must list both kinds of
/// jump, since one kind alone may be a labelled row of a longer board.
pub(super) fn read(tokens: &[Token], line: usize) -> Option<Result<Input, ParseError>> {
    let (format, side, lists) = match tokens {
        [
            Number(side @ 0..),
            Word("×" | "x"),
            Number(other),
            Comma,
            lists @ ..,
        ] if side == other => (Format::Matrix, *side as usize, lists),
        [Word(_), ..] if tokens.contains(&Comma) => (Format::Pairs, USUAL_SIDE, tokens),
        _ => return None,
    };
    let mut listed = Vec::new();
    for list in lists.split(|token| *token == Comma) {
        match list {
            [Word("no"), Word("jumps")] => {}
            [Word(name), pairs @ ..] if !pairs.is_empty() => {
                for pair in pairs.chunks(3) {
                    listed.push((jump(pair)?, names_ladders(name)?));
                }
            }
            _ => return None,
        }
    }
    if let Some((jump, _)) = listed.iter().find(|(jump, it)| jump.is_ladder() != *it) {
        let cure = "Write its start first, or move it";
        let message = format!("{jump} is listed with the wrong kind of jump. {cure}");
        return Some(Err(ParseError::at(line, message)));
    }
    let jumps = listed.into_iter().map(|(jump, _)| (jump, line)).collect();
    Some(Ok(Case { line, side, jumps }.only(format)))
}

/// Reads text that ought to be a summary. Our tables only count the jumps of a crowded board.
pub(super) fn read_text(text: &str, line: usize) -> Result<Input, ParseError> {
    let message = "this does not list the board's jumps. Give the input from its report";
    read(&split(text, &mut None), line).unwrap_or_else(|| Err(ParseError::at(line, message)))
}

/// The jumps that are named as a summary names them, wherever they stand among the tokens.
pub(super) fn mentions(tokens: &[Token]) -> impl Iterator<Item = Jump> {
    (0..tokens.len()).filter_map(|at| match &tokens[at..] {
        [Word(name), Token::Colon, rest @ ..] | [Word(name), rest @ ..] => {
            names_ladders(name).and(jump(rest))
        }
        _ => None,
    })
}

fn jump(tokens: &[Token]) -> Option<Jump> {
    match *tokens {
        [Number(start @ 0..), Arrow, Number(end @ 0..), ..] => {
            Some(Jump::new(start as usize, end as usize))
        }
        _ => None,
    }
}
