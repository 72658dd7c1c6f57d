//! What a program is told that opens a file which its judge lacks.

use super::as_judged::AsJudged;
use super::judge::MissingFile;
use super::options::Options;
use super::words;
use super::workload::Workload;
use crate::check::program::Error;
use crate::diagnose::fit::Record;
use crate::diagnose::{Diagnosis, Recorded};
use crate::text::{counted, one_line};

const REPAIR: &str = "Read stdin and print to stdout. Delete the code that opens the file, or run \
    it only where the file exists.";

/// Says why it fails, and how it does once that is mended.
pub(super) fn diagnose(file: &MissingFile, options: &Options) -> Result<Diagnosis, Error> {
    let mut text = format!(
        "It opens {}, and a judge has no such file: it gives the input on stdin, and takes the \
         answer from stdout.",
        one_line(&file.name)
    );
    if let Some(program) = &file.supplied {
        let (workload, solver) = (Workload::new(program, options)?, AsJudged::plain(program));
        let tried =
            workload.search(program, &solver, "with its file supplied", options.progress)?;
        text += &match tried.failure {
            None => format!(
                " With the file supplied, it was right on all {} that were tried.",
                counted(tried.boards, "board")
            ),
            Some(failure) => {
                let failure = Recorded::new(&solver, Record::default())
                    .minimize(failure)?
                    .failure;
                let place = match failure.cases.len() {
                    1 => failure.board().summary(),
                    cases => format!("a run of {cases} boards"),
                };
                let how = words::how_it_fails(&failure);
                format!(" With the file supplied it still fails, on {place}: {how}.")
            }
        };
    }
    Ok(Diagnosis {
        advice: Some(REPAIR),
        ..Diagnosis::unnamed(&text)
    })
}
