//! Speed and memory. Each figure is a ratio of two things measured side by side in this run, and is
//! printed beside its target. `docs/performance.md` has the method.
//!
//! `cargo bench --features internals --bench speed`, with `-- in-memory` or `-- programs` for one
//! half.

mod in_memory;
#[cfg(unix)]
mod programs;

fn row(part: &str, ratio: f64, target: f64, detail: &str) {
    let verdict = if ratio >= target { "met" } else { "MISSED" };
    println!("{part:<44} {ratio:>7.2} {target:>7.2}  {verdict:<6}  {detail}");
}

fn main() {
    let halves: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    let is_wanted = |half: &str| halves.is_empty() || halves.iter().any(|its| its == half);
    println!("{:<44} {:>7} {:>7}", "part", "ratio", "target");
    if is_wanted("in-memory") {
        in_memory();
    }
    #[cfg(unix)]
    if is_wanted("programs") {
        programs();
    }
}

fn in_memory() {
    for (part, target, (ours, theirs)) in [
        ("bit-parallel solver / plain BFS", 8.0, in_memory::solvers()),
        (
            "search loop / its port alone",
            0.6,
            in_memory::search_loop(),
        ),
        ("two jobs / one job", 1.8, in_memory::threads()),
        (
            "  control: two threads that share nothing",
            1.8,
            in_memory::threads_at_best(),
        ),
    ] {
        row(
            part,
            theirs / ours,
            target,
            &format!("{ours:.0} ns a board against {theirs:.0}"),
        );
    }
    if let (Some(few), Some(many)) = (
        in_memory::peak_megabytes(100_000),
        in_memory::peak_megabytes(1_000_000),
    ) {
        row(
            "50 MB / peak memory",
            50.0 / many,
            1.0,
            &format!("{many:.1} MB"),
        );
        row(
            "memory / memory at ten times the boards",
            few / many,
            0.95,
            &format!("{few:.1} MB against {many:.1}"),
        );
    }
}

#[cfg(unix)]
fn programs() {
    let mut cold = 0.0;
    for (part, extension, target) in [
        ("C++ started for each board / bare loop", "cpp", 0.9),
        ("Python kept warm / bare loop", "py", 10.0),
        ("JavaScript kept warm / bare loop", "js", 10.0),
        ("Java kept warm / bare loop", "java", 50.0),
    ] {
        let programs::Rates { check, bare } = programs::against_a_bare_loop(extension);
        row(
            part,
            check / bare,
            target,
            &format!("{check:.0} boards a second against {bare:.0}"),
        );
        if extension == "cpp" {
            cold = check;
        }
    }
    let shell = programs::shell_loop();
    row(
        "C++ under check / a shell stress loop",
        cold / shell,
        1.0,
        &format!("{cold:.0} boards a second against {shell:.0}"),
    );
}
