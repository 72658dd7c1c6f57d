//! Boards with no bias at all, as a stress tester's usual generator makes them.
//!
//! This is the cheapest generator, so it deals squares from a deck instead of going through a
//! [`Builder`](super::builder::Builder).

use super::decisions::Decisions;
use crate::board::{Board, DIE, Jump, Rules};
use crate::reference::fewest_rolls;

/// The squares 2 to 99.
const DECK: [u8; 98] = {
    let mut deck = [0; 98];
    let mut at = 0;
    while at < deck.len() {
        deck[at] = at as u8 + 2;
        at += 1;
    }
    deck
};

pub(super) fn uniform(mut choose: Decisions, rules: Rules, mut jumps: Vec<Jump>) -> Board {
    jumps.clear();
    if rules.judge().shares_squares {
        let side = choose.within(rules.sides());
        let last = side * side;
        let density = choose.within(0..=50);
        for start in 2..last {
            if choose.percent(density) {
                jumps.push(Jump::new(start, choose.within(1..=last)));
            }
        }
        return Board::unchecked(rules, side, jumps);
    }

    let ladders = choose.within(rules.jumps_of_a_kind());
    let snakes = choose.within(rules.jumps_of_a_kind());
    let (mut deck, mut left) = (DECK, DECK.len());
    let mut deal = || {
        let at = choose.below(left);
        left -= 1;
        let top = deck[left];
        usize::from(std::mem::replace(&mut deck[at], top))
    };
    let mut ladder = |_| {
        let (one, other) = (deal(), deal());
        Jump::new(one.min(other), one.max(other))
    };
    jumps.extend((0..ladders).map(&mut ladder));
    let reversed = |jump: Jump| Jump::new(jump.end, jump.start);
    jumps.extend((0..snakes).map(ladder).map(reversed));

    if rules.ends(100).contains(&100) {
        // As often as a deck that held them would deal squares 100 and 1.
        if choose.percent(2 * ladders) {
            jumps[choose.below(ladders)].end = 100;
        }
        if choose.percent(2 * snakes) {
            jumps[ladders + choose.below(snakes)].end = 1;
        }
    }

    let mut board = Board::unchecked(rules, 10, jumps);
    while !rules.judge().allows_no_way_up && has_a_wall(&board) && fewest_rolls(&board).is_none() {
        let mut jumps = board.into_jumps();
        jumps.pop();
        board = Board::unchecked(rules, 10, jumps);
    }
    board
}

/// Whether six snake heads stand in a row. Without that, there is always a way up.
fn has_a_wall(board: &Board) -> bool {
    let snakes = board.snakes().iter();
    let heads = snakes.fold(0u128, |heads, snake| heads | 1 << snake.start);
    (1..DIE).fold(heads, |run, gap| run & heads >> gap) != 0
}
