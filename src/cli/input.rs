//! Reads boards from a file or from stdin.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use super::{Error, tell};
use crate::board::read;
use crate::{Board, ParseError, Rules, text};

/// The inputs in a file, each a list of cases. No path, or `-`, is stdin.
pub(super) fn inputs(
    path: Option<&Path>,
    rules: Option<Rules>,
) -> Result<impl Iterator<Item = Result<Vec<Board>, Error>> + use<>, Error> {
    let (name, source): (String, Box<dyn Read>) = match path.filter(|&path| path != "-") {
        Some(path) => {
            let name = text::shown(path);
            let file = File::open(path)
                .map_err(|error| Error::Refused(format!("cannot read {name}: {error}")))?;
            (name, Box::new(file))
        }
        None => {
            if io::stdin().is_terminal() {
                tell("Paste a board, then press Ctrl-D.");
            }
            ("stdin".to_owned(), Box::new(io::stdin()))
        }
    };
    let placed = move |error: ParseError| {
        let message = error.advising("pass", |rules| format!("`--rules {rules}`"));
        Error::Refused(format!("{name}: {message}"))
    };
    Ok(read::inputs(source, rules).map(move |input| input.map_err(&placed)))
}
