//! Speed and memory. Each figure is a ratio of two things measured side by side in this run, and is
//! printed beside its target. `docs/performance.md` has the method.
//!
//! `cargo bench --features internals --bench speed`, with `-- in-memory` or `-- programs` for one
//! half.

mod in_memory;
#[cfg(unix)]
mod programs;

/// Prints the ratio of two figures in this unit.
fn row(part: &str, target: f64, (one, other): (f64, f64), unit: &str) {
    let ratio = one / other;
    let verdict = if ratio >= target { "met" } else { "MISSED" };
    println!("{part:<44} {ratio:>7.2} {target:>7.2}  {verdict:<6}  {one:.1} / {other:.1} {unit}");
}

fn main() {
    let half = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    let is_wanted = |name| half.as_ref().is_none_or(|half| half == name);
    println!("{:<44} {:>7} {:>7}", "part", "ratio", "target");
    if is_wanted("in-memory") {
        in_memory::measure();
    }
    #[cfg(unix)]
    if is_wanted("programs") {
        programs::measure();
    }
}
