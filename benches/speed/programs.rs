//! How fast `check` runs a program, beside a bare loop that only starts it, feeds it and waits.
//!
//! Both sides start the same build with the same arguments, on one thread, and take turns, so that
//! a change in the machine's load falls on both. `check`'s side is its whole search: generating,
//! judging, holding the limits, and repeating a sample of the warm runs cold.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use ladderdiff::internals::{Pair, Plan, Program, Settings, Target, boards};
use ladderdiff::{Generator, Rules};

use crate::row;

/// Each side's turns are short, so that both meet the same load, and are added up, so that what
/// `check` does only now and then counts too.
const TURN: Duration = Duration::from_millis(50);
const ALL_TURNS: Duration = Duration::from_secs(30);

pub fn measure() {
    let row = |part, target, rates| row(part, target, rates, "boards a second");
    let cold = against_a_bare_loop("cpp");
    row("C++ started for each board / bare loop", 0.9, cold);
    row("C++ / a shell stress loop", 1.0, (cold.0, shell_loop()));
    for (part, extension, target) in [
        ("Python kept warm / bare loop", "py", 10.0),
        ("JavaScript kept warm / bare loop", "js", 10.0),
        ("Java kept warm / bare loop", "java", 50.0),
    ] {
        row(part, target, against_a_bare_loop(extension));
    }
}

/// The boards a second of `check` and of the loop, for the solution with this extension.
fn against_a_bare_loop(extension: &str) -> (f64, f64) {
    let program = build(extension);
    let inputs = boards(Generator::Uniform, Rules::Baekjoon, 0).take(500);
    let inputs = Vec::from_iter(inputs.map(|board| board.to_string()));
    let mut inputs = inputs.iter().cycle();
    let mut command = program.bare_command();
    command.stdin(Stdio::piped()).stdout(Stdio::piped());

    // A server's start and its JIT are paid for once, in a search of any length.
    searched(&program, 0, Duration::from_secs(2));
    let (mut check, mut bare) = (Tally::default(), Tally::default());
    while check.time + bare.time < ALL_TURNS {
        let seed = check.boards;
        check.add(|| searched(&program, seed, TURN));
        bare.add(|| repeated(|| feed(&mut command, inputs.next().unwrap())));
    }
    assert_eq!(program.went_cold(), None);
    (check.rate(), bare.rate())
}

#[derive(Default)]
struct Tally {
    boards: u64,
    time: Duration,
}

impl Tally {
    /// Times a turn, which gives its number of boards.
    fn add(&mut self, turn: impl FnOnce() -> u64) {
        let started = Instant::now();
        self.boards += turn();
        self.time += started.elapsed();
    }

    fn rate(&self) -> f64 {
        self.boards as f64 / self.time.as_secs_f64()
    }
}

/// The boards a second of the loop that people write today, around the C++ solution: a generator,
/// the solution, a right solution and `diff`, each a process.
fn shell_loop() -> f64 {
    const BOARDS: u32 = 300;
    const SCRIPT: &str = r#"for seed in $(seq "$3"); do
        "$1" gen --seed "$seed" --boards 1 | tee input | "$2" > actual
        "$2" < input > expected
        diff actual expected || exit
    done"#;
    let (program, folder) = (build("cpp"), tempfile::tempdir().unwrap());
    let mut shell = Command::new("bash");
    shell.args(["-c", SCRIPT, "loop", env!("CARGO_BIN_EXE_ladderdiff")]);
    shell.arg(program.bare_command().get_program());
    shell.arg(BOARDS.to_string()).current_dir(&folder);
    let started = Instant::now();
    assert!(shell.status().unwrap().success());
    let rate = f64::from(BOARDS) / started.elapsed().as_secs_f64();
    assert!(folder.path().join("actual").metadata().unwrap().len() > 0);
    rate
}

fn build(extension: &str) -> Program {
    let solutions = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/solutions/baekjoon");
    let target = Target::File(solutions.join("solution").with_extension(extension));
    Program::new(&target, Settings::default()).unwrap()
}

fn searched(program: &Program, seed: u64, time: Duration) -> u64 {
    let plan = Plan {
        generator: Generator::Uniform,
        seed,
        time: Some(time),
        jobs: NonZeroUsize::MIN,
        ..Plan::new(program.rules())
    };
    let found = Pair::with_the_reference(program)
        .search(&plan, &|_| {})
        .unwrap();
    assert!(found.failure.is_none());
    found.boards
}

fn repeated(mut run: impl FnMut()) -> u64 {
    let (started, mut runs) = (Instant::now(), 0);
    while started.elapsed() < TURN {
        run();
        runs += 1;
    }
    runs
}

fn feed(command: &mut Command, input: &str) {
    let mut child = command.spawn().unwrap();
    let stdin = child.stdin.take();
    stdin.unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && !output.stdout.is_empty());
}
