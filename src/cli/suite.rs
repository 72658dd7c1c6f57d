//! `ladderdiff suite`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::results::{FORMAT, left_out};
use super::{Error, Exit, options, progress};
use crate::catalogue::Entry;
use crate::suite::{self, Contents, Layout, Score, Suite};
use crate::text::{counted, shown, spelled};
use crate::{Board, Rules, reference};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("task").required(true).args(["out", "score"]))]
pub(super) struct Args {
    /// Write 50 cases into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// kattis has NAME.in and NAME.ans; oj has NAME.in and NAME.out, for `oj test`
    #[arg(long, default_value = "kattis", conflicts_with = "score")]
    #[arg(value_parser = options::by_name(&Layout::ALL, Layout::name))]
    layout: Layout,
    /// Check the cases in this folder, and say which known faults they miss
    #[arg(long, value_name = "DIR")]
    score: Option<PathBuf>,
    /// The judge [default: baekjoon, or with --score detected from the cases]
    #[arg(long, value_parser = options::rules())]
    rules: Option<Rules>,
    /// Fixes every board, within a version
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print the results as JSON, alone on stdout
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> Result<Exit, Error> {
    let spinner = progress::spinner("Trying the known faults");
    let contents = match (&args.out, &args.score) {
        (Some(folder), _) => write(folder, &args)?,
        (_, Some(folder)) => suite::read(folder, args.rules).map_err(Error::Refused)?,
        (None, None) => unreachable!("clap demands one of them"),
    };
    // One for each judge that has a valid case.
    let scores = Vec::from_iter(Rules::ALL.iter().filter_map(|&rules| {
        let inputs = contents.cases.iter().map(|(_, boards)| &boards[..]);
        let inputs = Vec::from_iter(inputs.filter(|boards| boards[0].rules() == rules));
        (!inputs.is_empty()).then(|| Score::new(rules, &inputs, args.seed))
    }));
    drop(spinner);
    let output = match args.json {
        true => format!("{:#}\n", json(&contents, &scores, args.seed)),
        false => text(&contents, &scores, &args),
    };
    io::stdout().write_all(output.as_bytes())?;

    let is_broken = contents.problems.iter().any(|problem| problem.is_serious());
    match is_broken || scores.iter().any(|score| !score.missed.is_empty()) {
        true => Ok(Exit::Found),
        false => Ok(Exit::Done),
    }
}

fn write(folder: &Path, args: &Args) -> Result<Contents, Error> {
    let suite = Suite::new(args.rules.unwrap_or(Rules::Baekjoon), args.seed);
    suite::write(&suite, args.layout, folder).map_err(|cause| {
        Error::Refused(format!(
            "cannot write the suite to {}: {cause}. Choose another folder with --out.",
            shown(folder)
        ))
    })?;
    let cases = suite.cases.into_iter();
    Ok(Contents {
        cases: Vec::from_iter(cases.map(|case| (folder.join(case.name + ".in"), case.boards))),
        ..Contents::default()
    })
}

fn text(contents: &Contents, scores: &[Score], args: &Args) -> String {
    let problems = contents.problems.iter();
    let mut sections = vec![problems.map(|problem| format!("{problem}\n")).collect()];
    sections.extend(scores.iter().map(score_text));
    let why = "not in any case that a submission gets";
    sections.push(left_out(&contents.left_out, why));
    sections.extend(args.out.iter().map(|folder| {
        let readme = shown(&folder.join(args.layout.readme()));
        format!("They are written. {readme} says what each one catches.\n")
    }));
    sections.retain(|section| !section.is_empty());
    sections.join("\n")
}

fn score_text(score: &Score) -> String {
    let cases = counted(score.cases, &format!("{} case", score.rules.judge().title));
    let (caught, missed) = (score.caught.len(), score.missed.len());
    let known = caught + missed;
    let mut text = format!("{caught} of the {known} known faults are caught by {cases}.\n");
    if missed == 0 {
        return text;
    }
    let more = counted(score.to_add.len(), "more case");
    text += &format!("{more} would catch the other {missed}:\n\n");
    let indented = textwrap::Options::new(100)
        .initial_indent("    ")
        .subsequent_indent("    ");
    let indented = indented.word_splitter(textwrap::WordSplitter::NoHyphenation);
    for (board, faults) in &score.to_add {
        let (summary, answer) = (board.summary(), reference::expected(board));
        let faults = textwrap::fill(&format!("catches {}", names(faults).join(", ")), &indented);
        text += &format!("{summary} (answer {answer})\n{faults}\n");
    }
    text + "\n--json gives each of these boards in the judge's format.\n"
}

fn names(faults: &[&Entry]) -> Vec<&'static str> {
    faults.iter().map(|fault| fault.name()).collect()
}

fn json(contents: &Contents, scores: &[Score], seed: u64) -> Value {
    let problems = contents.problems.iter().map(|problem| {
        let (file, kind) = (spelled(&problem.file), problem.kind.name());
        json!({"file": file, "kind": kind, "message": problem.message})
    });
    json!({
        "format": FORMAT,
        "seed": seed,
        "problems": Value::from_iter(problems),
        "left_out": Value::from_iter(contents.left_out.iter().map(spelled)),
        "results": Value::from_iter(scores.iter().map(score_json)),
    })
}

fn score_json(score: &Score) -> Value {
    let to_add = score.to_add.iter().map(|(board, faults)| {
        let expected = reference::expected(board);
        json!({"input": board.to_string(), "expected": expected, "catches": names(faults)})
    });
    let missed = names(&score.missed).into_iter().map(|fault| {
        let catcher = (score.to_add.iter()).find(|(_, faults)| names(faults).contains(&fault));
        let board = catcher.map(|(board, _)| board);
        json!({
            "fault": fault,
            "input": board.map(Board::to_string),
            "expected": board.map(reference::expected),
        })
    });
    json!({
        "rules": score.rules.name(),
        "cases": score.cases,
        "to_add": Value::from_iter(to_add),
        "caught": names(&score.caught),
        "missed": Value::from_iter(missed),
    })
}
