//! This build of the command against another, such as the last release.

use std::path::Path;
use std::process::{Command, Stdio};

use ladderdiff::Rules;

const TURNS: usize = 7;
const BOARDS: u64 = 100_000;

/// The processor time, in seconds, of all the children that have ended.
fn children_seconds() -> f64 {
    let stat = procfs::process::Process::myself().and_then(|it| it.stat());
    let stat = stat.expect("/proc can be read");
    (stat.cutime + stat.cstime) as f64 / procfs::ticks_per_second() as f64
}

/// Microseconds of processor time for each board of a hunt. A busy machine changes that less than
/// it does the time on the clock.
fn hunt(binary: &Path, rules: Rules) -> f64 {
    let before = children_seconds();
    let status = Command::new(binary)
        .args(["hunt", "distance-bfs", "--jobs", "1", "--seed", "0"])
        .args(["--rules", rules.name(), "--boards", &BOARDS.to_string()])
        .stdout(Stdio::null())
        .status();
    assert!(
        status.is_ok_and(|it| it.success()),
        "{binary:?} does not run"
    );
    (children_seconds() - before) * 1e6 / BOARDS as f64
}

/// Our time a board and the baseline's in each turn, from our worst turn to our best.
pub fn turns(baseline: &Path, rules: Rules) -> [(f64, f64); TURNS] {
    let ours = Path::new(env!("CARGO_BIN_EXE_ladderdiff"));
    let mut turns = [(); TURNS].map(|()| (hunt(ours, rules), hunt(baseline, rules)));
    turns.sort_by(|a, b| (a.1 / a.0).total_cmp(&(b.1 / b.0)));
    turns
}
