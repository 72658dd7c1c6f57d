//! Calls a Rust solution that is only a function. This is built with the solution, and is no part
//! of the crate.

use std::fmt::Display;

type Matrix = Vec<Vec<i32>>;

/// Calls `solve` for each case. It takes as many arguments as it needs from what it is given.
fn answer_cases<Rolls: Display>(solve: impl Fn(&mut dyn FnMut() -> Matrix) -> Rolls) {
    let input = std::io::read_to_string(std::io::stdin()).expect("the input is text");
    let mut numbers = input.split_whitespace().flat_map(str::parse::<i32>);
    let mut next = || numbers.next().expect("the input is whole");
    let mut answers = String::new();
    for _ in 0..next() {
        let rolls = solve(&mut || {
            let (rows, columns) = (next(), next());
            let row = |_| (0..columns).map(|_| next()).collect();
            (0..rows).map(row).collect()
        });
        answers += &format!("{}\n", rolls);
    }
    let path = std::env::var_os("OUTPUT_PATH").expect("OUTPUT_PATH is set");
    std::fs::write(path, answers).expect("the answer file can be written");
}

pub fn lists<Rolls: Display>(solve: impl Fn(Matrix, Matrix) -> Rolls) {
    answer_cases(|argument| solve(argument(), argument()));
}

pub fn matrix<Rolls: Display>(solve: impl Fn(Matrix) -> Rolls) {
    answer_cases(|argument| solve(argument()));
}
