//! `ladderdiff explain`

use std::fs::File;
use std::io::Read;
use std::path::{self, Path, PathBuf};

use arbitrary::{Arbitrary, Unstructured};

use super::results::SolverResult;
use super::runner::Runner;
use super::{Error, Exit, input, options, progress};
use crate::board::read;
use crate::catalogue::{self, Entry};
use crate::hunt::{Pair, Plan};
use crate::oracle::test;
use crate::report::Repeat;
use crate::solver::RunMode;
use crate::{Board, Rules, fuzz, report, text};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A name from `ladderdiff list`
    #[arg(value_parser = options::solver)]
    solver: &'static Entry,
    /// The board. Of several, the first that fails is explained [default: stdin]
    file: Option<PathBuf>,
    /// The board in a file that libFuzzer saved
    #[arg(long, value_name = "FILE", conflicts_with = "file")]
    artifact: Option<PathBuf>,
    /// The judge [default: detected from the text, or that of the artifact's fuzz target]
    #[arg(long, value_parser = options::rules())]
    rules: Option<Rules>,
    /// Explain the board as it is
    #[arg(long)]
    no_shrink: bool,
    #[command(flatten)]
    output: options::Output,
}

pub(super) fn run(args: Args) -> Result<Exit, Error> {
    let entry = args.solver;
    let (mut boards, mut first, mut failure) = (0, None, None);
    let mut notes = Vec::new();
    let inputs: Box<dyn Iterator<Item = _>> = match &args.artifact {
        Some(path) => {
            let board = artifact(path, entry, args.rules, &mut notes)?;
            Box::new([Ok(vec![board])].into_iter())
        }
        None => Box::new(input::inputs(args.file.as_deref(), args.rules)?),
    };
    // Read to the end even after a failure, so that bad input is never half used.
    for cases in inputs {
        for board in cases? {
            if failure.is_none() {
                boards += 1;
                failure = test(entry, std::slice::from_ref(&board), RunMode::Confirm)?;
                first.get_or_insert(board);
            }
        }
    }
    let failing = failure.as_ref().map(|failure| failure.board().clone());
    let Some(board) = failing.or(first) else {
        return Err(Error::Refused("there is no board to explain".to_owned()));
    };

    let runner = Runner::start(&args.output, None)?;
    let mut result = SolverResult::new(entry.name(), board.rules(), boards);
    result.notes = notes;
    let Some(failure) = failure else {
        let which = match boards {
            1 => "this board".to_owned(),
            _ => format!("all {}. On the first", text::counted(boards, "board")),
        };
        let route = report::best_route_in_words(&board);
        result.closing = format!("{} is right on {which}:\n{route}\n", entry.name());
        return runner.finish(&[result], Exit::Done);
    };

    let pair = Pair::with_the_reference(entry);
    let repeat = Repeat::explain(entry.name(), &board);
    let (ways, repeat) = match args.no_shrink {
        true => (pair.unshrunk(failure).into(), repeat.word("--no-shrink")),
        false => {
            let _spinner = progress::spinner(&format!("{} failed; shrinking", entry.name()));
            let found = pair.minimize(failure)?;
            (pair.every_way(found, &Plan::new(board.rules()))?, repeat)
        }
    };
    runner.report(entry, &mut result, &ways, repeat);
    match entry.is_sound(board.rules()) {
        true => runner.finish(&[result], Exit::Found),
        false => runner.finish(&[result], Exit::Done),
    }
}

/// The longest input that libFuzzer makes.
const LONGEST_ARTIFACT: u64 = 1 << 20;

/// The board that a fuzz target made of the file's bytes.
fn artifact(
    path: &Path,
    solver: &Entry,
    rules: Option<Rules>,
    notes: &mut Vec<String>,
) -> Result<Board, Error> {
    let name = text::shown(path);
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LONGEST_ARTIFACT + 1).read_to_end(&mut bytes))
        .map_err(|error| Error::Refused(format!("cannot read {name}: {error}")))?;
    let refuse = |cause: &str| Err(Error::Refused(format!("{name}: {cause}")));
    if bytes.len() as u64 > LONGEST_ARTIFACT {
        return refuse("this is over 1 MB, and libFuzzer saves nothing so long");
    }
    if let Some(Ok(_)) = read::inputs(&bytes[..], None).next() {
        let note = "The file also reads as a judge's input. For that board, leave out --artifact.";
        notes.push(note.to_owned());
    }

    // The bytes do not say how they were read. These are the input types in `fuzz/fuzz_targets/`.
    let data = || Unstructured::new(&bytes);
    let as_its_target_read_it = match target(path).as_deref() {
        Some("parse") => return refuse("the target `parse` takes text. Leave out --artifact"),
        Some("agree") => Board::arbitrary(&mut data()).ok(),
        Some("shrink") => (<(u8, Board)>::arbitrary(&mut data()).ok()).map(|(_, board)| board),
        Some(name) => catalogue::find(name).map(|its| fuzz::decode(its.own_rules(), &mut data())),
        None => Some(fuzz::decode(solver.own_rules(), &mut data())),
    };
    match (as_its_target_read_it, rules) {
        (Some(board), _) if rules.is_none_or(|rules| rules == board.rules()) => Ok(board),
        (_, Some(rules)) => Ok(fuzz::decode(rules, &mut data())),
        _ => refuse("the board depends on the judge that its fuzz target is for. Add --rules"),
    }
}

/// `cargo fuzz` keeps a target's files in `artifacts/TARGET/` and `fuzz/corpus/TARGET/`.
fn target(file: &Path) -> Option<String> {
    let file = path::absolute(file).ok()?;
    let (folder, above) = (file.parent()?, file.parent()?.parent()?);
    let name = folder.file_name()?.to_string_lossy().into_owned();
    (above.ends_with("artifacts") || above.ends_with("fuzz/corpus")).then_some(name)
}
