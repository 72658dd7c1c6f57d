//! The solvers, the search loop, threads and memory.

use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use ladderdiff::Generator::{self, Mix, Uniform};
use ladderdiff::internals::{Pair, Plan, boards};
use ladderdiff::{Board, Rules, catalogue, reference};

use crate::row;

const TURNS: usize = 31;

/// Too many for the branch predictor to learn, and few enough to stay in the cache.
const BOARDS: u64 = 10_000;

/// Enough that starting a thread costs nothing.
const SHARED_BOARDS: u64 = 30_000;

pub fn measure() {
    let uniform = Vec::from_iter(boards(Uniform, Rules::Baekjoon, 0).take(BOARDS as usize));
    let plain = || answer_each(&uniform, reference::best_route);
    let fast = || answer_each(&uniform, reference::fewest_rolls);
    compare("plain BFS / bit-parallel solver", 8.0, BOARDS, plain, fast);

    let port = port();
    let alone = || answer_each(&uniform, |board| port.solve(board));
    let searched = || hunt(Uniform, BOARDS, 1);
    compare("a port alone / its search", 0.6, BOARDS, alone, searched);

    let [one, two] = [1, 2].map(|jobs| move || hunt(Mix, SHARED_BOARDS, jobs));
    compare("one job / two jobs", 1.8, SHARED_BOARDS, one, two);

    // What the machine gives two threads that share nothing is the most that two jobs can get.
    let half = || hunt(Mix, SHARED_BOARDS / 2, 1);
    let halves = || {
        thread::scope(|scope| {
            scope.spawn(half);
            half()
        })
    };
    compare("  control: unshared", 1.8, SHARED_BOARDS, one, halves);

    if let [Some(few), Some(many)] = [100_000, 1_000_000].map(peak_megabytes) {
        row("50 MB / peak memory", 1.0, (50.0, many), "MB");
        row("memory / at ten times the boards", 0.95, (few, many), "MB");
    }
}

/// The two sides take turns, so that a change in the machine's load falls on both, and the turn
/// with the median ratio is kept.
fn compare(part: &str, target: f64, boards: u64, one: impl Fn(), other: impl Fn()) {
    let timed = |work: &dyn Fn()| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64() * 1e9 / boards as f64
    };
    let mut turns = [(); TURNS].map(|()| (timed(&one), timed(&other)));
    turns.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
    row(part, target, turns[TURNS / 2], "ns a board");
}

fn answer_each<T>(boards: &[Board], solve: impl Fn(&Board) -> T) {
    for board in boards {
        black_box(solve(black_box(board)));
    }
}

fn port() -> &'static catalogue::Entry {
    catalogue::find("distance-bfs").expect("it is built in")
}

/// What `hunt distance-bfs` does.
fn hunt(generator: Generator, boards: u64, jobs: usize) {
    let plan = Plan {
        generator,
        boards: Some(boards),
        jobs: jobs.try_into().expect("at least one job"),
        ..Plan::new(Rules::Baekjoon)
    };
    let found = Pair::with_the_reference(port())
        .search(&plan, &|_| {})
        .expect("a port always runs");
    assert_eq!((found.boards, found.failure), (boards, None));
}

/// The command's peak resident memory while it hunts a sound solver. Only Linux tells us.
fn peak_megabytes(boards: u64) -> Option<f64> {
    let mut hunt = Command::new(env!("CARGO_BIN_EXE_ladderdiff"));
    hunt.args(format!("hunt distance-bfs --seed 0 --boards {boards}").split(' '));
    let mut child = hunt.stdout(Stdio::null()).spawn().expect("it starts");
    let status = format!("/proc/{}/status", child.id());
    let peak_so_far = || {
        let text = fs::read_to_string(&status).ok()?;
        let (kilobytes, _) = text.split_once("VmHWM:")?.1.split_once("kB")?;
        Some(kilobytes.trim().parse::<f64>().ok()? / 1024.0)
    };
    let mut peak = None;
    while child.try_wait().expect("it is our child").is_none() {
        peak = peak_so_far().or(peak);
        thread::sleep(Duration::from_millis(5));
    }
    peak
}
