//! Holds each port to the answers that its original gave.
//!
//! A row of `originals.tsv` is a board (`/` is a line break) and what each original printed when it
//! was run on it. `runaway` means that the original died with 2 GB to use, and a cell is empty where
//! the original was written for another judge or needed between 64 MB and 2 GB.

use ladderdiff::{Board, catalogue};

#[test]
fn every_port_answers_as_its_original_did() {
    let rows = include_str!("originals.tsv").lines();
    let mut rows = rows.map(|line| line.split('\t'));
    let names: Vec<&str> = rows.next().unwrap().skip(1).collect();
    let mut compared = vec![0; names.len()];
    for mut cells in rows {
        let board: Board = cells.next().unwrap().replace('/', "\n").parse().unwrap();
        for (column, answer) in cells.enumerate().filter(|(_, answer)| !answer.is_empty()) {
            let port = catalogue::find(names[column]).unwrap();
            let its = port.solve(&board).to_string();
            assert_eq!(its, answer, "{port:?} on {board:?}");
            compared[column] += 1;
        }
    }
    assert_eq!(compared.len(), 9);
    assert!(compared.iter().all(|&count| count >= 200), "{compared:?}");
}
