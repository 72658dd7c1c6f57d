//! Takes a program through the same search, shrinker and report as a built-in solver.

use std::io::{self, Write};
use std::time::Duration;

use super::Args;
use super::sanitize;
use crate::board::samples::sample_inputs;
use crate::board::write;
use crate::check::{self, Overrides, Program, Settings, Sweeper, Target};
use crate::cli::options::Budget;
use crate::cli::results::SolverResult;
use crate::cli::runner::Runner;
use crate::cli::{Error, Exit, input, progress};
use crate::generate::Generator;
use crate::hunt::Plan;
use crate::oracle::test;
use crate::report::Subject;
use crate::solver::RunMode;
use crate::text::{counted, printable, shell_word};
use crate::{Board, Rules, Verdict, interrupt, report};

const TIME: Duration = Duration::from_secs(10);

pub(in crate::cli) fn run(args: Args) -> Result<Exit, Error> {
    // Read first, so that a mistake in it does not wait for a compiler.
    let given = args
        .board
        .as_deref()
        .map(|path| input::inputs(Some(path), args.rules));
    let given: Option<Vec<Vec<Board>>> = given.map(|inputs| inputs?.collect()).transpose()?;
    let seed = given.is_none().then(|| args.boards.seed());
    let mut runner = Runner::start(&args.output, seed)?;

    let _sweeper = Sweeper::new();
    let program = match start(&args) {
        Err(_) if interrupt::requested() => return runner.finish(&[], "", Exit::Interrupted),
        started => started?,
    };
    let subject = Subject {
        name: args.name(),
        file: args.file.clone(),
        rules: program.rules(),
        solver: &program,
        entry: None,
    };
    let plan = (args.boards).plan(subject.rules, Budget::Time(TIME), args.jobs.count())?;
    let given = given.map(|it| under(subject.rules, it)).transpose()?;
    if !args.output.json {
        // A reader that has left is dealt with when the results are printed.
        let _ = writeln!(io::stdout(), "{}\n", printable(&program.judge_in_words()));
    }

    let mut result = match &given {
        Some(inputs) => try_given(&mut runner, &subject, inputs, &args)?,
        None => runner.hunt(&subject, &plan, |options| args.again(options))?,
    };
    let passed = result.verdict() == Verdict::Passed;
    let mut closing = String::new();
    if passed && !interrupt::requested() {
        closing += &what_was_tried(&result, given.is_none().then_some(&plan));
    }
    if let Some(reason) = program.went_cold() {
        let note = format!("It could not be kept warm, and ran cold instead: {reason}.");
        if !passed {
            closing += &format!("{}\n", printable(&note));
        }
        result.notes.push(note);
    }
    let warning = match result.verdict().is_exhaustion() {
        true => None,
        false => sanitize::search(&program, &plan, given.as_deref())?,
    };
    closing.extend(warning.as_ref().map(sanitize::Warning::text));
    let warning = warning.as_ref().map(sanitize::Warning::json);
    (result.extra).insert("judge".to_owned(), program.judge_in_words().into());
    result.extra.insert("sanitizer".to_owned(), warning.into());
    let exit = if passed { Exit::Done } else { Exit::Found };
    runner.finish(&[result], &closing, exit)
}

fn start(args: &Args) -> Result<Program, Error> {
    let _spinner = progress::spinner("building, and trying the samples");
    let target = match &args.file {
        Some(path) => Target::File(path.clone()),
        None => Target::Command(args.command.clone()),
    };
    let settings = Settings {
        rules: args.rules,
        limits: Overrides {
            time: args.time_limit,
            megabytes: args.memory_limit,
        },
        cold: args.cold,
    };
    Program::new(&target, settings).map_err(|error| match error {
        check::Error::NotRun(error) => Error::Program(error),
        other => Error::Refused(other.to_string()),
    })
}

/// The user's boards as inputs for the program's judge, whichever judge's format they came in.
fn under(rules: Rules, inputs: Vec<Vec<Board>>) -> Result<Vec<Vec<Board>>, Error> {
    let convert = |board: &Board| {
        Board::with_side(rules, board.side(), board.jumps().iter().copied()).map_err(|error| {
            let judge = rules.judge().title;
            Error::Refused(format!(
                "--board: the program is written for {judge}, which would never give it this \
                 board: {error}"
            ))
        })
    };
    let inputs = inputs
        .iter()
        .flat_map(|it| it.chunks(rules.judge().max_cases));
    inputs.map(|it| it.iter().map(convert).collect()).collect()
}

fn try_given(
    runner: &mut Runner,
    subject: &Subject,
    inputs: &[Vec<Board>],
    args: &Args,
) -> Result<SolverResult, Error> {
    let mut result = SolverResult::new(subject, 0);
    for cases in inputs {
        let Some(failure) = test(subject.solver, cases, RunMode::Confirm)? else {
            result.boards += cases.len() as u64;
            continue;
        };
        result.boards += failure.index as u64 + 1;
        let check = args.again(&format!("--rules {} --board -", subject.rules));
        let command = report::piped(&write::input(cases), &check);
        runner.shrink_and_report(subject, &mut result, failure, command)?;
        break;
    }
    Ok(result)
}

fn what_was_tried(result: &SolverResult, plan: Option<&Plan>) -> String {
    let boards = counted(result.boards, "board");
    let Some(plan) = plan else {
        return format!("It is right on the {boards} given. Leave out --board to search.\n");
    };
    let generated = result
        .boards
        .saturating_sub(sample_inputs(plan.rules).concat().len() as u64);
    let source = match (generated, plan.generator) {
        (0, _) => "all from the judge's samples".to_owned(),
        (_, Generator::Mix) => {
            "the judge's samples first, then boards from the mix of generators".to_owned()
        }
        (_, generator) => {
            format!("the judge's samples first, then boards from the {generator} generator")
        }
    };
    // The first generated board is alone, and the next two or more share an input.
    let several = match generated > 2 && plan.rules.judge().max_cases > 1 {
        true => ", alone and several to an input",
        false => "",
    };
    format!(
        "It is right on {boards}: {source}{several}.\n\
         That is evidence, not a proof. A longer --time tries more.\n"
    )
}

impl Args {
    /// The words that name the program on a command line.
    fn program(&self) -> Vec<String> {
        let file = self.file.iter().map(|path| path.as_os_str());
        let words = file.chain(self.command.iter().map(AsRef::as_ref));
        words.map(|word| word.to_string_lossy().into()).collect()
    }

    fn name(&self) -> String {
        self.program().join(" ")
    }

    /// The command that checks the same program under the same limits, with these options.
    fn again(&self, options: &str) -> String {
        let mut options = options.to_owned();
        if let Some(time) = self.time_limit {
            options += &format!(" --time-limit {}", time.as_secs_f64());
        }
        if let Some(megabytes) = self.memory_limit {
            options += &format!(" --memory-limit {megabytes}");
        }
        if self.cold {
            options += " --cold";
        }
        let program: Vec<String> = self.program().iter().map(|it| shell_word(it)).collect();
        match self.file {
            Some(_) => format!("ladderdiff check {} {options}", program.join(" ")),
            None => format!("ladderdiff check {options} -- {}", program.join(" ")),
        }
    }
}
