//! `greedy`: the HackerRank post's own attempt, in JavaScript, which its author left unsolved.
//!
//! It picks a chain of ladders from the highest top downwards, walks to each base in turn, and
//! treats snake heads as squares to step over. Ladder 2→89 with snake 95→3 breaks it: it aims at 95,
//! six ahead of 89, stops short on 94, keeps aiming at 95, and says -1.

use std::cmp::Reverse;

use super::attempt::{About, Attempt, HACKERRANK_POST};
use crate::solver::{Flaw, Trace};
use crate::{Board, Jump, Outcome, Rules, Verdict};

fn solve(board: &Board, trace: &mut Trace) -> Outcome {
    let heads: Vec<usize> = board.snakes().iter().map(|snake| snake.start).collect();
    let mut by_top = board.ladders().to_vec();
    by_top.sort_by_key(|ladder| Reverse(ladder.end));
    let mut chain: Vec<Jump> = Vec::new();
    for ladder in by_top {
        if chain.last().is_none_or(|above| above.start > ladder.end) {
            chain.push(ladder);
        }
    }

    let (mut square, mut rolls) = (1, 0);
    while square < board.last_square() {
        // FLAW: the target is fixed in advance, whatever lies on it or on the way to it.
        let target = chain.pop().unwrap_or(Jump::new(square + 6, square + 6));

        while square < target.start {
            let mut roll = (target.start - square).min(6);
            while roll > 0 {
                if !heads.contains(&(square + roll)) {
                    trace.roll(square, square + roll, square + roll);
                    square += roll;
                    break;
                }
                roll -= 1;
            }

            if roll > 0 {
                rolls += 1;
            } else {
                trace.give_up(target.start);
                return Outcome::Answer(-1);
            }
        }

        if target.is_ladder() {
            trace.free(square, target.end);
        }
        square = target.end;
    }
    Outcome::Answer(rolls)
}

pub(super) static ATTEMPT: Attempt = Attempt {
    name: "greedy",
    summary: "Chases the highest ladders and never takes a snake",
    own_rules: Rules::HackerRank,
    flaws: &[Flaw {
        rules: Rules::ALL,
        verdict: Verdict::WrongAnswer,
        text: "It plans one route in advance: the ladder with the highest top, then whichever \
               fit below that. With no ladder left it aims exactly six squares ahead, even \
               past the last square. If a snake is there, it stops short, keeps aiming at that \
               square, and so has to give up. It never compares routes, never takes a snake, \
               and ignores a ladder that it lands on by accident.",
        repair: "Search breadth-first over all six rolls, instead of choosing ladders ahead.",
    }],
    solve,
    growth: None,
    about: About {
        idea: "Plan a chain of ladders in advance, highest first, then walk to each in turn \
               and step over the snakes.",
        origin: HACKERRANK_POST,
        is_reconstruction: false,
        belief: "Its author believed that the highest ladders make the quickest route, knew \
                 that the snakes were not handled, and left it unsolved.",
        source: include_str!("greedy.rs"),
        patch: None,
    },
};
