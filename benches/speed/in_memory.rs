//! The solvers, the search loop, threads and memory.

use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use ladderdiff::internals::{Generator, Plan, Sequence, search};
use ladderdiff::{Board, Rules, catalogue, reference};

const TURNS: usize = 31;

/// Too many for the branch predictor to learn, and few enough to stay in the cache.
const BOARDS: u64 = 10_000;

/// Nanoseconds a board for each side. They take turns, so that a change in the machine's load falls
/// on both, and the turn with the median ratio is kept.
fn side_by_side(boards: u64, mut ours: impl FnMut(), mut theirs: impl FnMut()) -> (f64, f64) {
    let timed = |work: &mut dyn FnMut()| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64() * 1e9 / boards as f64
    };
    let mut turns: Vec<(f64, f64)> = (0..TURNS)
        .map(|_| (timed(&mut ours), timed(&mut theirs)))
        .collect();
    turns.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
    turns[TURNS / 2]
}

fn uniform_boards() -> Vec<Board> {
    let mut source = Sequence::new(Generator::Uniform, Rules::Baekjoon, 0);
    (0..BOARDS).map(|index| source.nth(index).clone()).collect()
}

fn answer_each<T>(boards: &[Board], solve: impl Fn(&Board) -> T) {
    for board in boards {
        black_box(solve(black_box(board)));
    }
}

/// What `hunt distance-bfs` does.
fn hunt(generator: Generator, boards: u64, jobs: usize) {
    let jobs = jobs.try_into().expect("at least one job");
    let plan = Plan {
        rules: Rules::Baekjoon,
        generator,
        seed: 0,
        boards: Some(boards),
        time: None,
        jobs,
    };
    let found = search(port(), &plan, &|_| {}).expect("a port always runs");
    assert_eq!((found.boards, found.failure), (boards, None));
}

fn port() -> &'static catalogue::Entry {
    catalogue::find("distance-bfs").expect("it is built in")
}

pub fn solvers() -> (f64, f64) {
    let boards = uniform_boards();
    side_by_side(
        BOARDS,
        || answer_each(&boards, reference::fewest_rolls),
        || answer_each(&boards, reference::best_route),
    )
}

pub fn search_loop() -> (f64, f64) {
    let (boards, port) = (uniform_boards(), port());
    side_by_side(
        BOARDS,
        || hunt(Generator::Uniform, BOARDS, 1),
        || answer_each(&boards, |board| port.solve(board)),
    )
}

pub fn threads() -> (f64, f64) {
    const BOARDS: u64 = 30_000;
    side_by_side(
        BOARDS,
        || hunt(Generator::Mix, BOARDS, 2),
        || hunt(Generator::Mix, BOARDS, 1),
    )
}

/// What the machine gives two threads that share nothing, which is the most that two jobs can get.
pub fn threads_at_best() -> (f64, f64) {
    const BOARDS: u64 = 30_000;
    let half = || hunt(Generator::Mix, BOARDS / 2, 1);
    let both = || {
        std::thread::scope(|scope| {
            scope.spawn(half);
            half();
        })
    };
    side_by_side(BOARDS, both, || {
        half();
        half();
    })
}

/// The command's peak resident memory while it hunts a sound solver. Only Linux tells us.
pub fn peak_megabytes(boards: u64) -> Option<f64> {
    let mut hunt = Command::new(env!("CARGO_BIN_EXE_ladderdiff"));
    hunt.args([
        "hunt",
        "distance-bfs",
        "--seed",
        "0",
        "--boards",
        &boards.to_string(),
    ]);
    let mut child = hunt
        .stdout(Stdio::null())
        .spawn()
        .expect("the command starts");
    let mut peak = None;
    while child.try_wait().expect("it is our child").is_none() {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let field = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        peak = field
            .and_then(|kilobytes| kilobytes.trim().parse::<f64>().ok())
            .or(peak);
        std::thread::sleep(Duration::from_millis(5));
    }
    peak.map(|kilobytes| kilobytes / 1024.0)
}
