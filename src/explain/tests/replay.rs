//! Replays every claim of an explanation against the rules.
//!
//! It reads the JSON, which is what we promise, and shares no move or search with the code that it
//! checks.

use std::cell::RefCell;
use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::stub::{any_stub, explain};
use crate::catalogue::Entry;
use crate::reference::Step;
use crate::solver::{RunMode, Solver};
use crate::testing::{any_board, runner};
use crate::{Board, Outcome, catalogue};

/// `(from, landed, to)`, as the JSON has them.
type JsonStep = (usize, Option<usize>, usize);

/// The rules, written out afresh.
struct Game {
    last: usize,
    leads_to: Vec<usize>,
    /// The fewest rolls from each square to the last.
    left: Vec<Option<usize>>,
}

impl Game {
    fn new(board: &Board) -> Game {
        let last = board.side().pow(2);
        let mut game = Game {
            last,
            leads_to: (0..=last).collect(),
            left: vec![None; last + 1],
        };
        for jump in board.jumps() {
            game.leads_to[jump.start] = jump.end;
        }
        game.left[last] = Some(0);
        loop {
            let before = game.left.clone();
            for square in (1..last).rev() {
                let best = game.ends(square).filter_map(|to| game.left[to]).min();
                game.left[square] = best.map(|rolls| rolls + 1);
            }
            if game.left == before {
                return game;
            }
        }
    }

    fn ends(&self, from: usize) -> impl Iterator<Item = usize> {
        self.leads_to.iter().copied().skip(from + 1).take(6)
    }

    fn answer(&self) -> i64 {
        self.left[1].map_or(-1, |rolls| rolls as i64)
    }

    fn broken_rule(&self, (from, landed, to): JsonStep) -> Option<&'static str> {
        match landed {
            None => Some("no-roll"),
            Some(at) if at <= from || at > from + 6 => Some("impossible-roll"),
            Some(at) if at > self.last => Some("past-last-square"),
            Some(at) if to == self.leads_to[at] => None,
            Some(at) if to == at => Some("skipped-jump"),
            Some(_) => Some("false-jump"),
        }
    }

    fn is_wasteful(&self, (from, _, to): JsonStep) -> bool {
        self.left[from].is_some_and(|rolls| self.left[to] != Some(rolls - 1))
    }
}

/// One explanation under examination.
struct Replay<'a> {
    solver: &'a dyn Solver,
    board: &'a Board,
    game: Game,
    outcome: Outcome,
    json: Value,
    /// The kinds of claim met so far, so that no check passes for want of anything to check.
    met: &'a RefCell<BTreeSet<String>>,
}

fn read<T: serde::de::DeserializeOwned>(value: &Value) -> T {
    serde_json::from_value(value.clone()).unwrap()
}

fn step(value: &Value) -> JsonStep {
    read(&json!([value["from"], value["landed"], value["to"]]))
}

fn steps(value: &Value) -> Vec<JsonStep> {
    value.as_array().unwrap().iter().map(step).collect()
}

/// Where a route ends. It must begin on `start` and have no gap.
fn walk(start: usize, route: &[JsonStep]) -> usize {
    route.iter().fold(start, |square, &(from, _, to)| {
        assert_eq!(from, square);
        to
    })
}

impl Replay<'_> {
    fn meet(&self, claim: &str) {
        self.met.borrow_mut().insert(claim.to_owned());
    }

    fn is_too_low(&self) -> bool {
        let right = self.game.answer();
        matches!(self.outcome, Outcome::Answer(rolls @ 0..) if right == -1 || rolls < right)
    }

    fn best_route(&self) {
        if self.game.answer() == -1 {
            self.meet("no-way-up");
            return assert_eq!(self.json["best_route"], Value::Null);
        }
        let route = steps(&self.json["best_route"]);
        assert_eq!(walk(1, &route), self.game.last);
        assert_eq!(route.len() as i64, self.game.answer());
        let broken_rule = route.iter().find_map(|&step| self.game.broken_rule(step));
        assert_eq!(broken_rule, None);
    }

    fn reachable(&self) {
        let layers: Option<Vec<Vec<usize>>> = read(&self.json["reachable"]);
        let needs_proof = self.is_too_low() || self.game.answer() == -1;
        assert_eq!(layers.is_some(), needs_proof);
        let Some(layers) = layers else { return };
        self.meet("reachable");

        let mut within = BTreeSet::from([1]);
        let mut listed: Vec<usize> = Vec::new();
        for layer in &layers {
            listed.extend(layer);
            listed.sort_unstable();
            assert_eq!(listed, Vec::from_iter(within.clone()));
            assert!(layer.is_sorted() && !layer.is_empty() && !within.contains(&self.game.last));
            within.extend(listed.iter().flat_map(|&from| self.game.ends(from)));
        }
        match self.game.answer() {
            -1 => assert_eq!(within.len(), listed.len(), "more can be reached"),
            rolls => assert_eq!(layers.len() as i64, rolls),
        }
    }

    fn believed(&self) {
        let believed = &self.json["believed"];
        let Some(beliefs) = self.solver.beliefs(self.board) else {
            return assert_eq!(believed, &Value::Null);
        };
        let (start, beliefs) = (beliefs.start, beliefs.steps);
        let route = steps(&believed["route"]);
        let rolled = |from, landed, to| beliefs.contains(&Step { from, landed, to });
        let slid = |from, to| rolled(from, from, to);
        for &(from, landed, to) in &route {
            assert!(landed.map_or(slid(from, to), |at| {
                rolled(from, at, to) || (rolled(from, at, at) && slid(at, to))
            }));
        }

        // A route without a move leaves the player where the game starts.
        let end = route.first().map_or(1, |_| walk(start, &route));
        let ending = match self.outcome.number() {
            _ if self.outcome == Outcome::Runaway => "never-stops",
            _ if end >= self.game.last => "arrived",
            Some(0..) => "stopped-short",
            _ => "gave-up",
        };
        self.meet(ending);
        assert_eq!(believed["ending"], ending);
        assert_eq!(believed["rolls_left"], json!(self.game.left.get(end)));
        let comes_back = route.iter().any(|step| step.0 == end);
        if ending == "never-stops" && comes_back {
            self.meet("comes-back");
        } else if end < self.game.last && !route.is_empty() {
            let reached = onwards(start, beliefs.iter().map(|step| (step.from, step.to)));
            assert_eq!(end, reached.into_iter().fold(start, usize::max));
        }
        self.mistakes(&route, believed["mistakes"].as_array().unwrap());
    }

    fn mistakes(&self, route: &[JsonStep], mistakes: &[Value]) {
        let game = &self.game;
        let broken_rule = |index: usize| match route[index] {
            (0 | 2.., ..) if index == 0 => Some("wrong-start"),
            step => game.broken_rule(step),
        };
        let illegal = (0..route.len()).find(|&index| broken_rule(index).is_some());
        let legal = &route[..illegal.unwrap_or(route.len())];
        let wasteful = legal.iter().position(|&step| game.is_wasteful(step));
        let illegal = illegal.filter(|_| wasteful.is_none() || self.is_too_low());
        let marked = Vec::from_iter(mistakes.iter().map(|one| read::<usize>(&one["index"])));
        assert_eq!(marked, Vec::from_iter(wasteful.into_iter().chain(illegal)));

        for (mistake, index) in mistakes.iter().zip(marked) {
            let kind = broken_rule(index).unwrap_or("wasteful");
            self.meet(kind);
            assert_eq!(mistake["kind"], kind);
            if kind == "wasteful" {
                let ((from, _, to), better) = (route[index], step(&mistake["better"]));
                assert_eq!(mistake["left_before"], json!(game.left[from]));
                assert_eq!(mistake["left_after"], json!(game.left[to]));
                assert_eq!((better.0, game.broken_rule(better)), (from, None));
                assert!(!game.is_wasteful(better));
            }
        }
    }

    fn runaway(&self) {
        let runaway = &self.json["runaway"];
        let growth = self.solver.growth(self.board);
        let Some(growth) = growth.filter(|growth| growth.runs_away()) else {
            return assert_eq!(runaway, &Value::Null);
        };
        assert_eq!(runaway["queue_by_roll"], json!(growth.by_roll));
        assert_eq!(runaway["endless"], growth.endless);
        assert!(growth.endless || runaway["peak"].as_u64() > runaway["limit"].as_u64());

        let moves = steps(&runaway["loop"]);
        let squares: BTreeSet<usize> = moves.iter().map(|&(from, ..)| from).collect();
        for &(from, landed, to) in &moves {
            self.meet("loop");
            assert_eq!(self.game.broken_rule((from, landed, to)), None);
            assert!(self.board.jumps().contains(&(landed.unwrap(), to).into()));
        }
        for &square in &squares {
            let hops = moves.iter().map(|&(from, _, to)| (from, to));
            assert_eq!(onwards(square, hops), squares);
        }
        // A loop that the player cannot get to feeds nothing.
        let all =
            (1..self.game.last).flat_map(|from| self.game.ends(from).map(move |to| (from, to)));
        assert!(squares.is_subset(&onwards(1, all)));
    }

    fn without_jump(&self) {
        let mut rows = Vec::new();
        for (index, jump) in self.board.jumps().iter().enumerate() {
            let mut jumps = self.board.jumps().to_vec();
            jumps.remove(index);
            let board = Board::unchecked(self.board.rules(), self.board.side(), jumps);
            let expected = Game::new(&board).answer();
            let outcome = crate::solver::answer(self.solver, &board, RunMode::Search).unwrap();
            rows.push(json!({
                "start": jump.start, "end": jump.end, "expected": expected,
                "actual": outcome.number(), "verdict": outcome.verdict(expected).name(),
            }));
        }
        assert_eq!(self.json["without_jump"], json!(rows));
    }
}

/// The squares that one or more of these links lead to.
fn onwards(start: usize, links: impl Iterator<Item = (usize, usize)>) -> BTreeSet<usize> {
    let (links, mut reached, mut squares) = (Vec::from_iter(links), BTreeSet::new(), vec![start]);
    while let Some(square) = squares.pop() {
        let new = links
            .iter()
            .filter(|&&(from, to)| from == square && reached.insert(to));
        squares.extend(new.map(|&(_, to)| to));
    }
    reached
}

/// Checks the explanation of the solver's failure, if it fails, and returns it.
fn replay(solver: &dyn Solver, board: &Board, met: &RefCell<BTreeSet<String>>) -> Option<Value> {
    let explanation = explain(solver, std::slice::from_ref(board))?;
    let replay = Replay {
        solver,
        board,
        game: Game::new(board),
        outcome: explanation.failure.outcome.clone(),
        json: explanation.json(),
        met,
    };
    replay.best_route();
    replay.reachable();
    replay.believed();
    replay.runaway();
    replay.without_jump();
    Some(replay.json)
}

fn assert_met(met: RefCell<BTreeSet<String>>, claims: &str) {
    for claim in claims.split(' ') {
        assert!(met.borrow().contains(claim), "never met {claim}");
    }
}

/// Replays these solvers on this many boards, and returns the kinds of claim that were met.
fn replay_each(solvers: &[&'static Entry], boards: u32) -> RefCell<BTreeSet<String>> {
    let met = RefCell::default();
    let run = runner(boards).run(&any_board(), |board| {
        for &entry in solvers {
            let Some(json) = replay(entry, &board, &met) else {
                continue;
            };
            // A port counts its rolls truly, so its route costs just what it says.
            let is_port = catalogue::attempts().any(|port| port.name() == entry.name());
            if is_port && let Outcome::Answer(rolls @ 0..) = entry.solve(&board) {
                let route = steps(&json["believed"]["route"]);
                let rolled = route.iter().filter_map(|&(_, landed, _)| landed);
                assert_eq!(rolled.count() as i64, rolls, "{entry:?}");
                assert_eq!(json["believed"]["ending"], "arrived");
                assert_ne!(json["believed"]["mistakes"], json!([]));
            }
        }
        Ok(())
    });
    run.unwrap();
    met
}

#[test]
fn every_claim_about_an_attempt_holds() {
    let met = replay_each(&Vec::from_iter(catalogue::attempts()), 40);
    assert_met(met, "reachable gave-up wasteful skipped-jump");
}

#[test]
#[ignore = "slow"]
fn every_claim_about_a_built_in_solver_holds() {
    let met = replay_each(&Vec::from_iter(catalogue::all()), 150);
    let claims = "no-way-up reachable gave-up wasteful skipped-jump no-roll loop comes-back";
    assert_met(met, claims);
}

#[test]
fn every_claim_about_a_solver_with_a_random_trace_holds() {
    let met = RefCell::default();
    let run = runner(400).run(&(any_board(), any_stub()), |(board, stub)| {
        replay(&stub, &board, &met);
        Ok(())
    });
    run.unwrap();
    let claims = "stopped-short wrong-start impossible-roll past-last-square false-jump";
    assert_met(met, claims);
}
