//! The ways in which a board can be extreme. They choose some of a suite's boards, and name them.

use crate::board::{Board, Jump};
use crate::reference::{Distances, FAR, Step, best_route, fewest_rolls};
use crate::text::counted;

/// The words of a name that go before and after a number, and how to get that number.
type Measure = (&'static str, &'static str, fn(&Board) -> usize);

const MEASURES: &[Measure] = &[
    ("route of", "roll", |board| fewest_rolls(board).unwrap_or(0)),
    ("route climbs", "ladder", |board| {
        steps(board, |step| step.to > step.landed)
    }),
    ("route takes", "snake", |board| {
        steps(board, |step| step.to < step.landed)
    }),
    ("one roll opens", "square", widest_level),
    ("cuts off", "square", out_of_reach),
    ("wall of", "snake", longest_wall),
    ("board of", "jump", |board| board.jumps().len()),
];

fn steps(board: &Board, counts: fn(&Step) -> bool) -> usize {
    let route = best_route(board).unwrap_or_default();
    route.into_iter().filter(counts).count()
}

fn widest_level(board: &Board) -> usize {
    let map = Distances::of(board);
    let rolls = (1..=board.last_square()).map(|square| map.to_stand(square));
    let mut rolls: Vec<usize> = rolls.filter(|&rolls| rolls < FAR).collect();
    rolls.sort_unstable();
    let levels = rolls.chunk_by(usize::eq);
    levels.map(<[_]>::len).max().unwrap_or(0)
}

fn out_of_reach(board: &Board) -> usize {
    let map = Distances::of(board);
    let is_out = |&square: &usize| map.to_land(square).min(map.to_stand(square)) == FAR;
    (1..=board.last_square()).filter(is_out).count()
}

fn longest_wall(board: &Board) -> usize {
    let mut snakes: Vec<Jump> = board.snakes().to_vec();
    snakes.sort_unstable();
    let walls = snakes.chunk_by(|one, next| one.start + 1 == next.start);
    walls.map(<[_]>::len).max().unwrap_or(0)
}

/// For each measure, the number that each board of a pool has.
pub(super) struct Measured(Vec<Vec<usize>>);

impl Measured {
    pub(super) fn new(pool: &[Board]) -> Measured {
        let numbers = |(.., measure): &Measure| pool.iter().map(measure).collect();
        Measured(MEASURES.iter().map(numbers).collect())
    }

    /// For each measure, the place in the pool of a board that has the highest number.
    pub(super) fn extremes(&self) -> impl Iterator<Item = usize> {
        (self.0.iter()).filter_map(|numbers| (0..numbers.len()).max_by_key(|&at| numbers[at]))
    }

    /// Names a board for the measure on which the fewest of the pool match or beat it.
    pub(super) fn name(&self, board: &Board) -> String {
        let ranked = (MEASURES.iter().zip(&self.0)).map(|((words, noun, measure), numbers)| {
            let number = measure(board);
            let rank = numbers.iter().filter(|&&other| other >= number).count();
            let name = format!("{words} {}", counted(number, noun));
            (rank, name.replace(' ', "-"))
        });
        let (_, name) = ranked.min().expect("there are measures");
        match fewest_rolls(board) {
            Some(_) => name,
            None => format!("no-way-up-{name}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    #[test]
    fn a_board_is_named_for_what_sets_it_apart() {
        let board = |jumps: &[(usize, usize)]| Board::new(Rules::LeetCode, jumps.to_vec()).unwrap();
        let pool = [
            board(&[]),
            board(&[(2, 30), (31, 60), (61, 99)]),
            board(&[(11, 1), (12, 1), (13, 1), (14, 1), (15, 1), (16, 1)]),
        ];
        let measured = Measured::new(&pool);
        assert_eq!(measured.name(&pool[0]), "route-of-17-rolls");
        assert_eq!(measured.name(&pool[2]), "no-way-up-board-of-6-jumps");
        let numbers = |at: usize| Vec::from_iter(measured.0.iter().map(|numbers| numbers[at]));
        assert_eq!(numbers(1), [4, 3, 0, 19, 0, 0, 3]);
        assert_eq!(numbers(2), [0, 0, 0, 6, 84, 6, 6]);
    }
}
