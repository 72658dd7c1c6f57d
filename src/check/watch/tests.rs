//! Watching, with no compiler: a search is acted out here, and logs as its source's copy would.

use std::collections::VecDeque;
use std::fmt::Write;

use proptest::prelude::*;

use super::log::{Kind, Site, events};
use super::run::Run;
use super::{findings, languages, leftovers, lesson_boards, rewrite};
use crate::testing::seeded;
use crate::{Board, Rules, Verdict};

const SOURCE: &str = "\
while todo:
    at, rolls = todo.popleft()
    if at == 100:
        print(rolls)
    for pips in die:
        end = follow(at + pips)
        if end not in seen:
            seen.add(end)
            todo.append((end, rolls + 1))
";

fn copy_and_sites() -> (String, Vec<Site>) {
    let mut parser = tree_sitter::Parser::new();
    parser
        .set_language(&tree_sitter_python::LANGUAGE.into())
        .unwrap();
    let tree = parser.parse(SOURCE, None).unwrap();
    rewrite::rewrite(SOURCE, &tree, languages::named("Python").unwrap())
}

/// What `SOURCE` leaves open.
#[derive(Clone, Copy)]
struct Search {
    faces: usize,
    follow: fn(&Board, usize) -> usize,
    adds_to_the_answer: usize,
}

const RIGHT: Search = Search {
    faces: 6,
    follow: |board, square| board.jump_from(square).map_or(square, |jump| jump.end),
    adds_to_the_answer: 0,
};

impl Search {
    /// Its log, and its answer.
    fn run(self, board: &Board, sites: &[Site]) -> (String, Option<i64>) {
        let mut log = String::new();
        let mut see = |line: usize, kind: Kind, values: &[String]| {
            let site = sites
                .iter()
                .find(|site| (site.line, site.kind) == (line, kind));
            for (slot, value) in site.unwrap().slots.clone().zip(values) {
                writeln!(log, "{slot} {value}").unwrap();
            }
        };
        let (word, truth) = (
            |number: usize| number.to_string(),
            |it| u8::from(it).to_string(),
        );
        let (mut todo, mut seen) = (VecDeque::from([(1, 0)]), vec![1]);
        while let Some((at, rolls)) = todo.pop_front() {
            see(1, Kind::Loop, &["?".to_owned()]);
            see(2, Kind::Assign, &[word(at), word(rolls)]);
            see(3, Kind::Test, &[truth(at == 100)]);
            if at == 100 {
                let answer = rolls + self.adds_to_the_answer;
                see(4, Kind::Print, &[word(answer)]);
                return (log, Some(answer as i64));
            }
            for pips in 1..=self.faces.min(100 - at) {
                let end = (self.follow)(board, at + pips);
                let is_new = !seen.contains(&end);
                see(5, Kind::Loop, &[word(pips)]);
                see(6, Kind::Assign, &[word(end)]);
                see(7, Kind::Lacks, &[word(end), truth(is_new)]);
                see(7, Kind::Test, &[truth(is_new)]);
                if is_new {
                    see(8, Kind::Put, &[word(end)]);
                    see(9, Kind::Put, &[format!("{end} {}", rolls + 1)]);
                    seen.push(end);
                    todo.push_back((end, rolls + 1));
                }
            }
        }
        (log, None)
    }

    /// The lines that are blamed on a board with these jumps, once `spoil` has been at each log.
    fn lines(
        self,
        jumps: [(usize, usize); 2],
        verdict: Verdict,
        spoil: impl Fn(String) -> String,
    ) -> Vec<usize> {
        let (_, sites) = copy_and_sites();
        let failing = Board::new(Rules::Baekjoon, jumps).unwrap();
        let boards = Vec::from_iter([failing].into_iter().chain(lesson_boards(Rules::Baekjoon)));
        let runs = Vec::from_iter(boards.iter().map(|board| {
            let (log, answer) = self.run(board, &sites);
            let is_cut = verdict.is_out_of_time_or_memory();
            Run::new(board, &sites, events(&spoil(log), &sites), answer, is_cut)
        }));
        leftovers::first_difference(&runs[1], &runs[0], 2);
        let (lines, _) = findings::of(&runs, verdict);
        lines.iter().map(|line| line.number).collect()
    }

    fn first_line(self, jumps: [(usize, usize); 2]) -> Option<usize> {
        self.lines(jumps, Verdict::WrongAnswer, |log| log)
            .first()
            .copied()
    }
}

const SHORT: [(usize, usize); 2] = [(2, 94), (4, 3)];
const GUARDED: [(usize, usize); 2] = [(2, 88), (94, 3)];

#[test]
fn a_copy_is_its_source_with_text_added() {
    let (copy, _) = copy_and_sites();
    let mut rest = copy.chars();
    assert!(
        SOURCE
            .chars()
            .all(|letter| rest.any(|other| other == letter))
    );
    assert!(copy.contains("todo.append(ladderdiff_see("), "{copy}");
}

#[test]
fn a_right_search_has_no_line_to_blame() {
    assert_eq!(
        [SHORT, GUARDED].map(|jumps| RIGHT.first_line(jumps)),
        [None; 2]
    );
}

#[test]
fn each_mistake_is_blamed_on_its_own_line() {
    assert_eq!(Search { faces: 5, ..RIGHT }.first_line(SHORT), Some(5));
    assert_eq!(Search { faces: 7, ..RIGHT }.first_line(GUARDED), Some(5));
    assert_eq!(
        Search {
            adds_to_the_answer: 1,
            ..RIGHT
        }
        .first_line(SHORT),
        Some(4)
    );
    let follow = |board: &Board, square| (RIGHT.follow)(board, square).max(square);
    assert_eq!(Search { follow, ..RIGHT }.first_line(GUARDED), Some(9));
}

proptest! {
    #![proptest_config(seeded(12))]

    /// A program can write anything to its log.
    #[test]
    fn a_spoilt_log_names_only_lines_of_the_source(
        junk in prop::collection::vec("[0-9]{1,2}( (-?[0-9]{1,2}|[0-9]{20}|'7|\\?)){0,3}|.{0,5}", 1..20),
        every in 3..300_usize,
        verdict in prop::sample::select(vec![Verdict::WrongAnswer, Verdict::BadOutput, Verdict::TimeLimit]),
    ) {
        let spoil = |log: String| {
            let mut lines = Vec::from_iter(log.lines());
            for (line, junk) in lines.iter_mut().step_by(every).zip(junk.iter().cycle()) {
                *line = junk;
            }
            lines.join("\n")
        };
        let lines = Search { faces: 5, ..RIGHT }.lines(SHORT, verdict, spoil);
        prop_assert!(lines.iter().all(|line| (1..=9).contains(line)));
    }
}
