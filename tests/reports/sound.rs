//! The page of an attempt under rules for which it is right.

use std::collections::BTreeMap;
use std::fs;

use ladderdiff::{Board, Outcome, Rules, catalogue, reference};

use crate::run::{HUNT, contents, ladderdiff};

/// The first sample of Baekjoon and of HackerRank.
const SAMPLE: [(usize, usize); 10] = [
    (32, 62),
    (42, 68),
    (12, 98),
    (95, 13),
    (97, 25),
    (93, 37),
    (79, 27),
    (75, 19),
    (49, 47),
    (67, 17),
];

/// Each square of the table of steps, with its row's count.
fn counts(page: &str) -> BTreeMap<usize, usize> {
    let table = page.split_once("| Squares | By a jump |\n").unwrap().1;
    let mut counts = BTreeMap::new();
    for row in table.lines().skip(1).take_while(|row| !row.is_empty()) {
        let cells = Vec::from_iter(row.split('|').map(str::trim));
        for run in cells[2].split(", ") {
            let (first, last) = run.split_once('–').unwrap_or((run, run));
            let squares = first.parse::<usize>().unwrap()..=last.parse().unwrap();
            counts.extend(squares.map(|square| (square, cells[1].parse().unwrap())));
        }
    }
    counts
}

fn leads_to(square: usize) -> usize {
    let jump = SAMPLE.iter().find(|(start, _)| *start == square);
    jump.map_or(square, |&(_, end)| end)
}

#[test]
fn the_backward_search_gives_each_square_one_more_than_its_best_move() {
    let files = &HUNT.files;
    let mut to_go = counts(&files["reverse-bfs.sound.md"]);
    to_go.insert(100, 0);
    for square in 1..100 {
        let from = leads_to(square);
        let moves = (from + 1..=100.min(from + 6)).map(|landed| to_go[&leads_to(landed)]);
        assert_eq!(to_go[&square], moves.min().unwrap() + 1, "{square}");
    }
}

#[test]
fn the_forward_search_is_shown_from_square_1_to_the_last() {
    let files = &HUNT.files;
    let page = &files["distance-bfs.sound.md"];
    let so_far = counts(page);
    assert_eq!([7, 8, 98, 100].map(|square| so_far[&square]), [1, 2, 2, 3]);
    assert!(
        !so_far.contains_key(&12),
        "nobody stands on a ladder's base"
    );
    assert!(page.contains("fn solve(") && !page.contains("flawed line"));
}

#[test]
fn the_backward_search_is_shown_failing_on_leetcode_boards() {
    let files = &HUNT.files;
    let page = &files["reverse-bfs.sound.md"];
    for flaw in ["takes a second jump", "remembers one jump for each end"] {
        let chapter = page.split_once(&format!(". Under LeetCode's rules, it {flaw}\n"));
        let input = chapter.expect(flaw).1.split_once("```text\n").unwrap().1;
        let board = Board::parse(input.lines().next().unwrap(), Rules::LeetCode).unwrap();
        let said = catalogue::find("reverse-bfs").unwrap().solve(&board);
        assert_ne!(said, Outcome::from(reference::fewest_rolls(&board)));
    }
}

#[test]
fn someone_elses_file_keeps_its_name() {
    let out = tempfile::tempdir().unwrap();
    fs::write(out.path().join("distance-bfs.sound.html"), "mine").unwrap();
    let mut hunt = ladderdiff(&["hunt", "distance-bfs", "--boards", "1"], out.path());
    hunt.assert().success();
    let files = contents(out.path());
    assert_eq!(files["distance-bfs.sound.html"], "mine");
    assert!(files["index.html"].contains(r#"href="distance-bfs.sound-2.html""#));
    assert!(files["distance-bfs.sound-2.html"].contains("Why it works"));
}
