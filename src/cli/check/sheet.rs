//! The sheet of marks, for a spreadsheet.

use std::path::Path;

use crate::cli::Error;
use crate::cli::results::SolverResult;
use crate::ours;
use crate::suite::Marks;
use crate::text::{one_line, shown, spelled};

/// Excel takes a file for UTF-8 only if it has the byte-order mark. A spreadsheet that saves the
/// file drops that or changes the line's end, so a sheet that was edited in one is no longer ours.
const HEADING: &str = "\u{feff}file,verdict,passed,cases,mistake,report\n";

fn is_ours(text: &str) -> bool {
    text.is_empty() || text.starts_with(HEADING)
}

/// Finds out, before any work is done, whether it can be written.
pub(super) fn probe(path: &Path) -> Result<(), Error> {
    ours::probe_file(path, is_ours).map_err(|cause| refusal(path, cause))
}

/// `cases` is the size of the suite, if there is one.
pub(super) fn write(path: &Path, rows: &[SolverResult], cases: Option<usize>) -> Result<(), Error> {
    let write = || {
        let mut sheet = csv::Writer::from_writer(Vec::from(HEADING));
        for result in rows {
            let number = |number: Option<usize>| number.map_or(String::new(), |n| n.to_string());
            let program = result.program.as_ref();
            let marks = program.and_then(|program| program.marks.as_ref());
            sheet.write_record([
                as_text(&result.solver),
                result.verdict_name().to_owned(),
                number(cases.map(|_| marks.map_or(0, Marks::passed))),
                number(cases),
                as_text(program.map_or("", |program| &program.mistake)),
                as_text(&result.path.as_ref().map(spelled).unwrap_or_default()),
            ])?;
        }
        sheet.flush()?;
        ours::put_file(path, sheet.get_ref(), is_ours)
    };
    write().map_err(|cause| refusal(path, cause))
}

/// A spreadsheet would run a cell that begins like a formula.
fn as_text(cell: &str) -> String {
    match one_line(cell) {
        cell if cell.trim_start().starts_with(['=', '+', '-', '@']) => format!("'{cell}"),
        cell => cell,
    }
}

fn refusal(path: &Path, cause: std::io::Error) -> Error {
    let (path, cure) = (shown(path), "Choose another file with --csv.");
    Error::Refused(format!("cannot write the marks to {path}: {cause}. {cure}"))
}
