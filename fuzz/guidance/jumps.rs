//! libFuzzer with a mutator and a crossover that work on jumps. A generator cannot be run
//! backwards, so here an input spells its board out: the side, and each jump's start and end.

#![no_main]

mod subject;

use ladderdiff::{Board, Jump};
use libfuzzer_sys::{fuzz_crossover, fuzz_mutator, fuzz_target};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

fuzz_target!(|bytes: &[u8]| subject::test(&decode(bytes)));

fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let (board, mut rng) = (decode(&data[..size]), Random::seed_from_u64(seed.into()));
    let mutated = (0..100).find_map(|_| mutate(&board, &mut rng).filter(|new| *new != board));
    encode(&mutated.unwrap_or(board), &mut data[..max_size])
});

// The low squares of one board with the high squares of the other, as far as the rules allow.
fuzz_crossover!(|low: &[u8], high: &[u8], out: &mut [u8], seed: u32| {
    let (mut board, high) = (decode(low), decode(high));
    let cut = Random::seed_from_u64(seed.into()).random_range(1..board.last_square());
    let with = |board: &Board, jumps| Board::with_side(board.rules(), board.side(), jumps).ok();
    for old in board.jumps().to_vec().iter().filter(|it| it.start > cut) {
        let others = board.jumps().iter().copied().filter(|it| it != old);
        board = with(&board, others.collect::<Vec<_>>()).unwrap_or(board);
    }
    for &new in high.jumps().iter().filter(|it| it.start > cut) {
        board = with(&board, [board.jumps(), &[new]].concat()).unwrap_or(board);
    }
    encode(&board, out)
});

/// One change, or `None` if the rules do not allow it.
fn mutate(board: &Board, rng: &mut Random) -> Option<Board> {
    let (mut side, mut jumps) = (board.side(), board.jumps().to_vec());
    let [one, other] = [(); 2].map(|()| rng.random_range(0..jumps.len().max(1)));
    let change = rng.random_range(0..8);
    // Half the time within a roll of a given square, and otherwise anywhere.
    let mut near = |square: usize| match rng.random() {
        true => rng.random_range(square.saturating_sub(6)..=square + 6),
        false => rng.random_range(1..=board.last_square()),
    };
    match (change, jumps.get(one).copied()) {
        (0, _) => side = near(side),
        (_, None) => jumps.push(Jump::new(near(1), near(1))),
        (1, Some(jump)) => jumps.push(Jump::new(near(jump.start), near(jump.end))),
        (2, Some(jump)) => jumps.push(Jump::new(near(jump.end), near(jump.start))),
        (3, Some(jump)) => jumps[one].start = near(jump.start),
        (4, Some(jump)) => jumps[one].end = near(jump.end),
        (5, Some(jump)) => jumps[one].end = std::mem::replace(&mut jumps[other].end, jump.end),
        (6, _) => jumps.swap(one, other),
        _ => drop(jumps.remove(one)),
    }
    Board::with_side(board.rules(), side, jumps).ok()
}

fn encode(board: &Board, out: &mut [u8]) -> usize {
    let squares = board.jumps().iter().flat_map(|it| [it.start, it.end]);
    let numbers = std::iter::once(board.side()).chain(squares);
    let bytes = numbers.flat_map(|number| (number as u16).to_le_bytes());
    out.iter_mut()
        .zip(bytes)
        .map(|(to, byte)| *to = byte)
        .count()
}

/// libFuzzer's first inputs spell out no board, and go to the generators.
fn decode(bytes: &[u8]) -> Board {
    let pairs = bytes.as_chunks().0.iter();
    let numbers: Vec<usize> = pairs.map(|&pair| u16::from_le_bytes(pair).into()).collect();
    let spelled = numbers.split_first().and_then(|(&side, squares)| {
        let jumps = squares
            .as_chunks()
            .0
            .iter()
            .map(|&[start, end]| (start, end));
        Board::with_side(subject::SOLVER.own_rules(), side, jumps).ok()
    });
    spelled.unwrap_or_else(|| subject::generated(bytes))
}
