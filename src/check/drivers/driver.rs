//! Calls a Rust solution that is only a function. This is built with the solution, and is no part
//! of the crate.

use std::fmt::Display;

type Matrix = Vec<Vec<i32>>;

/// Every number in the input, whatever punctuation lies between.
fn read_numbers() -> Vec<i32> {
    let input = std::io::read_to_string(std::io::stdin()).expect("the input is text");
    let words = input.split(|c: char| c != '-' && !c.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}

fn write_answers(answers: &str) {
    let path = std::env::var_os("OUTPUT_PATH").expect("OUTPUT_PATH is set");
    std::fs::write(path, answers).expect("the answer file can be written");
}

pub fn hackerrank<Rolls: Display>(solve: impl Fn(Matrix, Matrix) -> Rolls) {
    let mut numbers = read_numbers().into_iter();
    let mut next = || numbers.next().expect("the input is whole");
    let mut answers = String::new();
    for _ in 0..next() {
        let ladders = (0..next()).map(|_| vec![next(), next()]).collect();
        let snakes = (0..next()).map(|_| vec![next(), next()]).collect();
        answers += &format!("{}\n", solve(ladders, snakes));
    }
    write_answers(&answers);
}

pub fn leetcode<Rolls: Display>(solve: impl Fn(Matrix) -> Rolls) {
    let cells = read_numbers();
    let side = (cells.len() as f64).sqrt().round() as usize;
    let board = cells.chunks(side).map(<[i32]>::to_vec).collect();
    write_answers(&format!("{}\n", solve(board)));
}
