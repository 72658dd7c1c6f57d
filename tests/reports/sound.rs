//! The page of an attempt under rules for which it is right.

use std::collections::BTreeMap;

use ladderdiff::{Board, Outcome, Rules, catalogue, reference};

use crate::common::Folder;
use crate::run::{HUNT, input};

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

#[test]
fn the_backward_search_gives_each_square_one_more_than_its_best_move() {
    // The judge's first sample.
    let sample = "3 7 32 62 42 68 12 98 95 13 97 25 93 37 79 27 75 19 49 47 67 17";
    let board = Board::parse(sample, Rules::Baekjoon).unwrap();
    let leads_to = |square| board.jump_from(square).map_or(square, |jump| jump.end);
    let mut to_go = counts(&HUNT.files["reverse-bfs.sound.md"]);
    to_go.insert(100, 0);
    for square in 1..100 {
        let from = leads_to(square);
        let moves = (from + 1..=100.min(from + 6)).map(|landed| to_go[&leads_to(landed)]);
        assert_eq!(to_go[&square], moves.min().unwrap() + 1, "{square}");
    }
}

#[test]
fn the_forward_search_is_shown_from_square_1_to_the_last() {
    let page = &HUNT.files["distance-bfs.sound.md"];
    let so_far = counts(page);
    assert_eq!([7, 8, 98, 100].map(|square| so_far[&square]), [1, 2, 2, 3]);
    assert!(!so_far.contains_key(&12), "nobody stands on a ladder");
    assert!(page.contains("fn solve(") && !page.contains("flawed line"));
}

#[test]
fn the_backward_search_is_shown_failing_on_leetcode_boards() {
    let page = &HUNT.files["reverse-bfs.sound.md"];
    for flaw in ["takes a second jump", "remembers one jump for each end"] {
        let chapter = page.split_once(&format!(". Under LeetCode's rules, it {flaw}\n"));
        let board = Board::parse(input(chapter.expect(flaw).1), Rules::LeetCode).unwrap();
        let said = catalogue::find("reverse-bfs").unwrap().solve(&board);
        assert_ne!(said, Outcome::from(reference::fewest_rolls(&board)));
    }
}

#[test]
fn someone_elses_file_keeps_its_name() {
    let folder = Folder::new();
    folder.write("reports/distance-bfs.sound.html", "mine");
    folder.run("hunt distance-bfs --boards 1").stdout(0);
    let files = folder.files("reports");
    assert_eq!(files["distance-bfs.sound.html"], "mine");
    assert!(files["index.html"].contains(r#"href="distance-bfs.sound-2.html""#));
    assert!(files["distance-bfs.sound-2.html"].contains("Why it works"));
}
