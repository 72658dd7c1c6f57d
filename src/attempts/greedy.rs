//! `greedy`: the HackerRank post's own attempt, in JavaScript, which its author left unsolved.
//!
//! It picks a chain of ladders from the highest top downwards, walks to each base in turn, and
//! treats snake heads as squares to step over. It has five flaws, each marked below. The commonest
//! is in the plan: given ladders 2→94 and 9→95, it walks past the first to climb the second.

use std::cmp::Reverse;

use super::attempt::{About, Attempt, HACKERRANK_POST};
use super::flaw::{FailedRun, Flaw};
use crate::solver::Trace;
use crate::{Board, Jump, Outcome, Rules, Verdict, reference};

fn solve(board: &Board, trace: &mut Trace) -> Outcome {
    let heads: Vec<usize> = board.snakes().iter().map(|snake| snake.start).collect();
    let mut by_top = board.ladders().to_vec();
    // FLAW: it chases the highest ladder, which need not be the best.
    by_top.sort_by_key(|ladder| Reverse(ladder.end));
    let mut chain: Vec<Jump> = Vec::new();
    for ladder in by_top {
        if chain.last().is_none_or(|above| above.start > ladder.end) {
            // FLAW: it climbs every ladder that fits, even where walking on is quicker.
            chain.push(ladder);
        }
    }

    let (mut square, mut rolls) = (1, 0);
    while square < board.last_square() {
        // FLAW: it aims at a snake's head, if one lies six squares ahead.
        let target = chain.pop().unwrap_or(Jump::new(square + 6, square + 6));

        while square < target.start {
            let mut roll = (target.start - square).min(6);
            while roll > 0 {
                // FLAW: it never takes a snake, though one may lead to a better ladder.
                if !heads.contains(&(square + roll)) {
                    trace.roll(square, square + roll, square + roll);
                    // FLAW: it stands on a ladder's base, if that ladder is not in its plan.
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
    flaws: FLAWS,
    solve,
    growth: None,
    about: About {
        idea: "Plan a chain of ladders in advance, highest first, then walk to each in turn \
               and step over the snakes.",
        why_it_works: &[],
        origin: HACKERRANK_POST,
        is_reconstruction: false,
        belief: "Its author believed that the highest ladders make the quickest route, knew \
                 that the snakes were not handled, and left it unsolved.",
        source: include_str!("greedy.rs"),
        patch: None,
    },
};

const FLAWS: &[Flaw] = &[
    Flaw {
        summary: "aims at a snake's head",
        rules: Rules::ALL,
        verdict: Verdict::WrongAnswer,
        explains: gives_up_on_a_snake,
        text: "With no ladder left, it aims exactly six squares ahead. If a snake starts there, \
               it stops short, keeps aiming at that square, and so has to give up.",
        repair: "Aim at the last square, and choose each roll afresh.",
    },
    Flaw {
        summary: "stands on a ladder's base",
        rules: Rules::ALL,
        verdict: Verdict::WrongAnswer,
        explains: |run| run.is_too_low(),
        text: "As it walks, it looks out only for snakes. When a roll lands on a ladder that is \
               not in its plan, it stays on the base and rolls on, which no player may do.",
        repair: "Take every jump that a roll lands on, planned or not.",
    },
    Flaw {
        summary: "never takes a snake",
        rules: Rules::ALL,
        verdict: Verdict::WrongAnswer,
        explains: |run| reference::needs(run.board, |jump| !jump.is_ladder()),
        text: "It treats a snake as a square to step over. But a snake can help: it may drop you \
               just before a ladder that you have passed. Here every best route takes one, so no \
               choice of ladders would do.",
        repair: "Treat a snake as a move like any other, and search over all six rolls.",
    },
    Flaw {
        summary: "chases the highest ladder",
        rules: Rules::ALL,
        verdict: Verdict::WrongAnswer,
        explains: needs_a_ladder_that_it_left_out,
        text: "It judges a ladder by its top alone, and not by the rolls that it takes to get to \
               its base. The highest goes into its plan first, and shuts out every ladder that \
               overlaps it. Here one of those is quicker.",
        repair: "Compare whole routes: search breadth-first, instead of choosing ladders ahead.",
    },
    Flaw {
        summary: "climbs every ladder that fits",
        rules: Rules::ALL,
        verdict: Verdict::WrongAnswer,
        // A best route is left that takes only ladders of its plan, and it cannot take them all.
        explains: |_| true,
        text: "It takes for granted that a ladder always helps. But landing exactly on the base \
               may take a short roll, and a short ladder does not make up for that. Here it is \
               quicker to walk past a ladder of its plan.",
        repair: "Try walking past each ladder too: search breadth-first over all six rolls.",
    },
];

fn gives_up_on_a_snake(run: &FailedRun) -> bool {
    let aim = || run.board.jump_from(run.beliefs()?.aim?);
    *run.outcome == Outcome::Answer(-1) && aim().is_some_and(|jump| !jump.is_ladder())
}

fn needs_a_ladder_that_it_left_out(run: &FailedRun) -> bool {
    let moves = run.beliefs().map_or(Vec::new(), |beliefs| beliefs.steps);
    let climbs = |jump: Jump| {
        let mut moves = moves.iter();
        moves.any(|step| (step.landed, step.to) == (jump.start, jump.end))
    };
    reference::needs(run.board, |jump| !(jump.is_ladder() && climbs(jump)))
}
