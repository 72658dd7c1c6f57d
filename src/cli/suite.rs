//! `ladderdiff suite`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::results::{FORMAT, table};
use super::{Error, Exit, options, progress};
use crate::catalogue::Entry;
use crate::suite::{self, Problem, Suite};
use crate::text::{counted, one_line};
use crate::{Board, Rules, reference};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("task").required(true).args(["out", "score"]))]
pub(super) struct Args {
    /// Write 50 cases into this folder, as NAME.in and NAME.ans
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Check the cases in this folder, and say which known faults they miss
    #[arg(long, value_name = "DIR")]
    score: Option<PathBuf>,
    /// The judge [default: baekjoon, or with --score detected from the cases]
    #[arg(long, value_parser = options::rules())]
    rules: Option<Rules>,
    /// Fixes every board
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print the results as JSON, alone on stdout
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> Result<Exit, Error> {
    let spinner = progress::spinner("Trying the known faults");
    let results = match (&args.out, &args.score) {
        (Some(folder), _) => write(folder, args.rules.unwrap_or(Rules::Baekjoon), args.seed)?,
        (_, Some(folder)) => score(folder, args.rules, args.seed)?,
        (None, None) => unreachable!("clap demands one of them"),
    };
    drop(spinner);
    let output = match args.json {
        true => format!("{:#}\n", results.json(args.seed)),
        false => results.text(),
    };
    io::stdout().write_all(output.as_bytes())?;
    Ok(results.exit())
}

fn write(folder: &Path, rules: Rules, seed: u64) -> Result<Results, Error> {
    let suite = Suite::new(rules, seed);
    suite::write(&suite, folder).map_err(|cause| {
        Error::Refused(format!(
            "cannot write the suite to {}: {cause}. Choose another folder with --out.",
            shown(folder)
        ))
    })?;
    let inputs = Vec::from_iter(suite.cases.iter().map(|case| &case.boards[..]));
    Ok(Results {
        written_to: Some(folder.to_owned()),
        problems: Vec::new(),
        scores: vec![Score::new(rules, &inputs, seed)],
    })
}

fn score(folder: &Path, rules: Option<Rules>, seed: u64) -> Result<Results, Error> {
    let cases = suite::read_cases(folder, rules)
        .map_err(|cause| Error::Refused(format!("cannot read {}: {cause}", shown(folder))))?;
    if cases.is_empty() {
        return Err(Error::Refused(format!(
            "{} holds no cases. Give a folder that has NAME.in with NAME.ans or NAME.out.",
            shown(folder)
        )));
    }
    let scores = Rules::ALL.iter().filter_map(|&rules| {
        let inputs = cases.iter().map(|case| &case.boards[..]);
        let is_this_judges = |input: &&[Board]| input.iter().any(|board| board.rules() == rules);
        let inputs = Vec::from_iter(inputs.filter(is_this_judges));
        (!inputs.is_empty()).then(|| Score::new(rules, &inputs, seed))
    });
    let scores = scores.collect();
    let problems = cases.into_iter().flat_map(|case| {
        let problems = case.problems.into_iter();
        problems.map(move |(problem, message)| (case.path.clone(), problem, message))
    });
    Ok(Results {
        written_to: None,
        problems: problems.collect(),
        scores,
    })
}

fn shown(path: &Path) -> String {
    one_line(&path.to_string_lossy())
}

struct Results {
    written_to: Option<PathBuf>,
    problems: Vec<(PathBuf, Problem, String)>,
    /// One for each judge that has a valid case.
    scores: Vec<Score>,
}

impl Results {
    fn exit(&self) -> Exit {
        let is_broken = self.problems.iter().any(|it| it.1 != Problem::Layout);
        match is_broken || self.scores.iter().any(|score| !score.missed.is_empty()) {
            true => Exit::Found,
            false => Exit::Done,
        }
    }

    fn text(&self) -> String {
        let problems = self.problems.iter().map(|(path, problem, message)| {
            format!(
                "{}: {}: {}\n",
                shown(path),
                problem.name(),
                one_line(message)
            )
        });
        let mut sections = vec![problems.collect::<String>()];
        sections.extend(self.scores.iter().map(Score::text));
        sections.extend(self.written_to.iter().map(|folder| {
            let readme = shown(&folder.join("README.md"));
            format!("They are written. {readme} says what each one catches.\n")
        }));
        sections.retain(|section| !section.is_empty());
        sections.join("\n")
    }

    fn json(&self, seed: u64) -> Value {
        let problems = self.problems.iter().map(|(path, problem, message)| {
            json!({"file": path.to_string_lossy(), "kind": problem.name(), "message": message})
        });
        json!({
            "format": FORMAT,
            "seed": seed,
            "problems": Value::from_iter(problems),
            "results": Value::from_iter(self.scores.iter().map(Score::json)),
        })
    }
}

/// What one judge's cases catch.
struct Score {
    rules: Rules,
    cases: usize,
    caught: Vec<&'static Entry>,
    /// Each with a board that would catch it.
    missed: Vec<(&'static Entry, Option<Board>)>,
}

impl Score {
    fn new(rules: Rules, inputs: &[&[Board]], seed: u64) -> Score {
        let is_caught = |entry: &&Entry| inputs.iter().any(|input| suite::fails(entry, input));
        let (caught, missed): (Vec<_>, Vec<_>) = suite::known_faults(rules).partition(is_caught);
        let with_a_board = |entry| (entry, suite::small_failing_board(entry, rules, seed));
        Score {
            rules,
            cases: inputs.len(),
            caught,
            missed: missed.into_iter().map(with_a_board).collect(),
        }
    }

    fn text(&self) -> String {
        let cases = counted(self.cases, &format!("{} case", self.rules.judge().title));
        let (caught, known) = (self.caught.len(), self.caught.len() + self.missed.len());
        let heading = format!("{caught} of the {known} known faults are caught by {cases}.\n");
        if self.missed.is_empty() {
            return heading;
        }
        let rows = self.missed.iter().map(|(entry, board)| {
            let cells = |board: &Board| [reference::expected(board).to_string(), board.summary()];
            let [answer, board] = board.as_ref().map(cells).unwrap_or_default();
            vec![entry.name().to_owned(), answer, board]
        });
        let table = table(&["missed", "answer", "a board that catches it"], rows);
        format!("{heading}\n{table}\n--json gives each of these boards in the judge's format.\n")
    }

    fn json(&self) -> Value {
        let missed = self.missed.iter().map(|(entry, board)| {
            json!({
                "fault": entry.name(),
                "input": board.as_ref().map(Board::to_string),
                "expected": board.as_ref().map(reference::expected),
            })
        });
        json!({
            "rules": self.rules.name(),
            "cases": self.cases,
            "caught": Value::from_iter(self.caught.iter().map(|entry| entry.name())),
            "missed": Value::from_iter(missed),
        })
    }
}
