//! Reads anyone's cases, and finds what is wrong with them.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::layout::{self, CaseFiles};
use crate::board::judges::Format;
use crate::board::{self, Board, Rules};
use crate::text::{counted, cut_short, one_line, shown};
use crate::{ours, reference};

/// Far more bytes than any valid input has.
const LONGEST: usize = 1 << 20;

/// A valid input's file, and its boards.
pub(crate) type StoredCase = (PathBuf, Vec<Board>);

/// All that a folder of cases holds.
#[derive(Default)]
pub(crate) struct Contents {
    /// In order of name.
    pub(crate) cases: Vec<StoredCase>,
    pub(crate) problems: Vec<Problem>,
    /// The files and folders that are no part of a case.
    pub(crate) left_out: Vec<PathBuf>,
}

pub(crate) struct Problem {
    /// The input or, if there is none, the answer.
    pub(crate) file: PathBuf,
    pub(crate) kind: ProblemKind,
    pub(crate) message: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ProblemKind {
    InvalidBoard,
    WrongAnswer,
    MissingAnswer,
    MissingInput,
    /// We can read it, and a solution might not.
    Layout,
}

impl ProblemKind {
    pub(crate) fn name(self) -> &'static str {
        match self {
            ProblemKind::InvalidBoard => "invalid-board",
            ProblemKind::WrongAnswer => "wrong-answer",
            ProblemKind::MissingAnswer => "missing-answer",
            ProblemKind::MissingInput => "missing-input",
            ProblemKind::Layout => "layout",
        }
    }
}

impl Problem {
    /// Whether the cases are unfit to mark anyone by.
    pub(crate) fn is_serious(&self) -> bool {
        self.kind != ProblemKind::Layout
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (file, kind) = (shown(&self.file), self.kind.name());
        f.write_str(&one_line(&format!("{file}: {kind}: {}", self.message)))
    }
}

/// Reads a folder and those below it. With no `rules`, each input's layout says whose it is.
pub(crate) fn read(folder: &Path, rules: Option<Rules>) -> Result<Contents, String> {
    let shown = shown(folder);
    let found = layout::find(folder).map_err(|cause| format!("cannot read {shown}: {cause}"));
    let (cases, left_out) = found?;
    if cases.is_empty() {
        return Err(format!(
            "{shown} holds no cases. Give a folder that has NAME.in with NAME.ans or NAME.out, 04 \
             with 04.a, or input4.txt with output4.txt."
        ));
    }
    let mut contents = Contents {
        left_out,
        ..Contents::default()
    };
    for CaseFiles { inputs, answers } in cases {
        for answer in answers.iter().filter(|_| inputs.is_empty()) {
            let message = "it is an answer, and has no input".to_owned();
            contents.add_problem(answer, (ProblemKind::MissingInput, message));
        }
        for input in inputs {
            contents.add_case(input, &answers, rules);
        }
    }
    Ok(contents)
}

/// As [`read`], for cases that people are to be marked by. They must be sound, and one judge's.
pub(crate) fn read_for_marking(folder: &Path, rules: Option<Rules>) -> Result<Contents, String> {
    const MOST_NAMED: usize = 10;
    let contents = read(folder, rules)?;
    let problems = (contents.problems.iter()).filter(|problem| problem.is_serious());
    let problems = Vec::from_iter(problems.map(Problem::to_string));
    if !problems.is_empty() {
        return Err(format!(
            "nobody was marked, because the suite has {}:\n{}",
            counted(problems.len(), "problem"),
            problems[..problems.len().min(MOST_NAMED)].join("\n")
        ));
    }
    let judge = |(_, boards): &StoredCase| boards[0].rules().judge().title;
    let first = &contents.cases[0];
    match (contents.cases.iter()).find(|case| judge(case) != judge(first)) {
        None => Ok(contents),
        Some(other) => Err(format!(
            "a suite is for one judge, but {} is {}'s and {} is {}'s",
            shown(&first.0),
            judge(first),
            shown(&other.0),
            judge(other)
        )),
    }
}

impl Contents {
    /// It tells one suite from another, wherever they lie.
    pub(crate) fn checksum(&self) -> u32 {
        let inputs = (self.cases.iter()).map(|(_, boards)| board::write::input(boards));
        ours::checksum(&String::from_iter(inputs))
    }

    fn add_case(&mut self, input: PathBuf, answers: &[PathBuf], rules: Option<Rules>) {
        let read = bytes_of(&input).and_then(|bytes| Ok((only_input(&bytes, rules)?, bytes)));
        let (boards, bytes) = match read {
            Ok(read) => read,
            Err(cause) => return self.add_problem(&input, (ProblemKind::InvalidBoard, cause)),
        };
        let answer = |board| reference::expected(board).to_string();
        let right = Vec::from_iter(boards.iter().map(answer));
        if answers.is_empty() {
            let right = right.join(" ");
            let message = format!("it has no answer file. The right answer is {right}");
            self.add_problem(&input, (ProblemKind::MissingAnswer, message));
        }
        let wrong = (answers.iter()).filter_map(|file| check_answers(file, &right));
        for problem in wrong.chain(check_layout(&bytes, &boards)) {
            self.add_problem(&input, problem);
        }
        self.cases.push((input, boards));
    }

    fn add_problem(&mut self, file: &Path, (kind, message): (ProblemKind, String)) {
        self.problems.push(Problem {
            file: file.to_owned(),
            kind,
            message,
        });
    }
}

fn bytes_of(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let file = File::open(path).map(|file| file.take(LONGEST as u64 + 1));
    match file.and_then(|mut file| file.read_to_end(&mut bytes)) {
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

/// The lines as a judge compares them: it forgives the space at their ends, and no other.
fn judged_lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end().lines().map(str::trim_end)
}

fn check_answers(file: &Path, right: &[String]) -> Option<(ProblemKind, String)> {
    let name = file.file_name().unwrap_or_default().display();
    let message = match bytes_of(file) {
        Ok(bytes) => {
            let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
            if judged_lines(&text).eq(right) {
                return None;
            }
            let cure = match text.split_whitespace().eq(right) {
                true => "a judge wants each answer alone on its line, with nothing before it",
                false => &format!("the right answer is {}", right.join(" ")),
            };
            let says = cut_short(text.trim_end(), 60);
            format!("{name} says {says:?}, and {cure}")
        }
        Err(cause) => format!("{name} is of no use, because {cause}"),
    };
    Some((ProblemKind::WrongAnswer, message))
}

/// A matrix is JSON, which any parser reads alike.
fn check_layout(bytes: &[u8], boards: &[Board]) -> Option<(ProblemKind, String)> {
    let is_exact = match boards.first()?.rules().judge().format {
        Format::Matrix => serde_json::from_slice::<Vec<Vec<i32>>>(bytes).is_ok(),
        _ => judged_lines(&String::from_utf8_lossy(bytes)).eq(board::write::input(boards).lines()),
    };
    let message = "it is not in the judge's exact layout, so a right solution may misread it";
    (!is_exact).then(|| (ProblemKind::Layout, message.to_owned()))
}
