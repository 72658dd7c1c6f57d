// What a port needs in order to compile outside the crate. `code.rs` adds the ports and `PORTS`.

use std::collections::VecDeque;

#[derive(Clone, Copy)]
struct Jump {
    start: usize,
    end: usize,
}

struct Board(usize, Vec<Jump>);

impl Board {
    fn last_square(&self) -> usize {
        self.0
    }

    fn jumps(&self) -> &[Jump] {
        &self.1
    }
}

#[derive(Debug)]
enum Outcome {
    Answer(i64),
    NoAnswer,
    Runaway,
}

impl<T: Into<i64>> From<T> for Outcome {
    fn from(rolls: T) -> Outcome {
        Outcome::Answer(rolls.into())
    }
}

struct Trace;

impl Trace {
    fn roll(&mut self, _from: usize, _landed: usize, _to: usize) {}
    fn free(&mut self, _from: usize, _to: usize) {}
    fn start(&mut self, _square: usize) {}
    fn give_up(&mut self, _aim: usize) {}
}

fn queue_of<T>(first: T) -> VecDeque<T> {
    VecDeque::from([first])
}

/// Stricter than a judge: a repaired search queues no square twice.
fn would_be_killed(board: &Board, queued: usize, rolls: usize) -> bool {
    queued.max(rolls) > board.last_square()
}

/// Each line of `boards` is the last square, and then the start and end of each jump.
fn main() {
    for line in std::fs::read_to_string("boards").unwrap().lines() {
        let numbers = Vec::from_iter(line.split(' ').map(|number| number.parse().unwrap()));
        let jumps = numbers[1..].chunks(2).map(|pair| Jump {
            start: pair[0],
            end: pair[1],
        });
        let board = Board(numbers[0], jumps.collect());
        let answer = |solve: &fn(&Board, &mut Trace) -> Outcome| solve(&board, &mut Trace);
        let answers = PORTS.iter().map(|port| format!("{:?}", answer(port)));
        println!("{}", Vec::from_iter(answers).join(" "));
    }
}
