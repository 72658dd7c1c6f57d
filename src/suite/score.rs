//! Reads anyone's cases, and finds what is wrong with them.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::board::judges::Format;
use crate::board::{self, Board, Rules};
use crate::reference;
use crate::text::{counted, cut_short};

/// Far more bytes than any valid input has.
const LONGEST: usize = 1 << 20;

/// One `.in` file.
pub(crate) struct ReadCase {
    pub(crate) path: PathBuf,
    /// Empty if it is not a valid input.
    pub(crate) boards: Vec<Board>,
    pub(crate) problems: Vec<(Problem, String)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Problem {
    InvalidBoard,
    WrongAnswer,
    MissingAnswer,
    /// We can read it, and a solution might not.
    Layout,
}

impl Problem {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Problem::InvalidBoard => "invalid-board",
            Problem::WrongAnswer => "wrong-answer",
            Problem::MissingAnswer => "missing-answer",
            Problem::Layout => "layout",
        }
    }
}

/// Every case in a folder and those below it, in order of name. With no `rules`, each input's
/// layout says whose it is.
pub(crate) fn read_cases(folder: &Path, rules: Option<Rules>) -> io::Result<Vec<ReadCase>> {
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let mut cases = Vec::new();
    for entry in walk.into_iter().filter_entry(|it| !is_left_out(it)) {
        let path = match entry {
            Ok(entry) if entry.file_type().is_file() => entry.into_path(),
            Ok(_) => continue,
            Err(error) if error.loop_ancestor().is_some() => continue,
            // A link to nothing matters only if it was to be a case.
            Err(error) => match error.path() {
                Some(path) if error.depth() > 0 && path.is_symlink() => path.to_owned(),
                _ => return Err(io::Error::other(error.to_string())),
            },
        };
        if (path.extension()).is_some_and(|it| it.eq_ignore_ascii_case("in")) {
            cases.push(read_case(path, rules));
        }
    }
    Ok(cases)
}

/// Hidden files, and the folders in which a Kattis package keeps cases that are wrong on purpose.
fn is_left_out(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_wrong_on_purpose = entry.file_type().is_dir() && name.starts_with("invalid_");
    entry.depth() > 0 && (name.starts_with('.') || is_wrong_on_purpose)
}

fn read_case(path: PathBuf, rules: Option<Rules>) -> ReadCase {
    let input = read(&path).and_then(|bytes| Ok((only_input(&bytes, rules)?, bytes)));
    let (boards, problems) = match input {
        Ok((boards, bytes)) => {
            let problems = [check_answers(&path, &boards), check_layout(&bytes, &boards)];
            (boards, problems.into_iter().flatten().collect())
        }
        Err(cause) => (Vec::new(), vec![(Problem::InvalidBoard, cause)]),
    };
    ReadCase {
        path,
        boards,
        problems,
    }
}

fn read(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|it| it.take(LONGEST as u64 + 1).read_to_end(&mut bytes));
    match read {
        Ok(..=LONGEST) => Ok(bytes),
        Ok(_) => Err("it is larger than 1 MB".to_owned()),
        Err(error) => Err(format!("it cannot be read: {error}")),
    }
}

fn only_input(bytes: &[u8], rules: Option<Rules>) -> Result<Vec<Board>, String> {
    let inputs: Result<Vec<_>, _> = board::read::inputs(bytes, rules).collect();
    match <[_; 1]>::try_from(inputs.map_err(|error| error.to_string())?) {
        Ok([boards]) => Ok(boards),
        Err(inputs) => Err(format!(
            "it holds {}, and a solution reads one. Give each its own file",
            counted(inputs.len(), "input")
        )),
    }
}

fn check_answers(input: &Path, boards: &[Board]) -> Option<(Problem, String)> {
    let right = Vec::from_iter(boards.iter().map(|it| reference::expected(it).to_string()));
    let right = right.join(" ");
    let mut endings = ["ans", "out", "ANS", "OUT"].into_iter();
    let Some(ending) = endings.find(|it| input.with_extension(it).is_file()) else {
        let cause = format!("there is no .ans or .out file beside it. The right answer is {right}");
        return Some((Problem::MissingAnswer, cause));
    };
    let cause = match read(&input.with_extension(ending)) {
        Ok(bytes) => {
            let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
            match Vec::from_iter(text.split_whitespace()).join(" ") {
                given if given == right => return None,
                given => format!("says {:?}", cut_short(&given, 60)),
            }
        }
        Err(cause) => format!("is of no use, because {cause}"),
    };
    let message = format!("its .{ending} file {cause}, and the right answer is {right}");
    Some((Problem::WrongAnswer, message))
}

/// Line ends and trailing spaces are forgiven. A matrix is JSON, which any parser reads alike.
fn check_layout(bytes: &[u8], boards: &[Board]) -> Option<(Problem, String)> {
    let is_exact = match boards.first()?.rules().judge().format {
        Format::Matrix => serde_json::from_slice::<Vec<Vec<i32>>>(bytes).is_ok(),
        _ => {
            let (text, exact) = (String::from_utf8_lossy(bytes), board::write::input(boards));
            text.trim_end().lines().map(str::trim_end).eq(exact.lines())
        }
    };
    let message = "it is not in the judge's exact layout, so a right solution may misread it";
    (!is_exact).then(|| (Problem::Layout, message.to_owned()))
}
