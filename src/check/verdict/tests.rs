//! The verdicts on `tests/programs`, from many seeds. Each program is built once, which the command
//! line cannot do. `tests/slow/check/programs.rs` has what their authors are told.

use std::num::NonZeroUsize;
use std::path::Path;
use std::rc::Rc;

use super::{Options, Search, judge, sanitize, search};
use crate::check::{Error, Program, Settings, Target};
use crate::{Generator, Verdict};

/// The judge and the result, as `expected.tsv` spells them.
fn result(program: &Rc<Program>, seed: u64, boards: u64) -> [&'static str; 2] {
    let options = Options {
        settings: Settings::default(),
        search: Search {
            generator: Generator::Mix,
            seed,
            seed_is_given: true,
            boards: Some(boards),
            time: None,
        },
        given: None,
        suite: None,
        out: Path::new("."),
        last_input: None,
        jobs: NonZeroUsize::MIN,
        progress: &|_| {},
    };
    let target = Target::Command(Vec::new());
    let searched = search::search(program.clone(), &target, &options).unwrap();
    let mut searched = judge::reconsider(searched, &target, &options).unwrap();
    let program = searched.program.clone();
    sanitize::add_to_the_verdict(&program, &mut searched, &options, &mut Vec::new()).unwrap();
    let tried = searched.tried;
    let verdict = (tried.failure.as_ref()).map_or(Verdict::Passed, |failure| failure.verdict());
    match program.judge_is_a_guess() {
        true => ["", "guessed"],
        false => [program.rules().name(), verdict.name()],
    }
}

#[test]
#[ignore = "slow"]
fn every_program_gets_its_judge_and_its_result_from_20_seeds() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs");
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert_eq!(table.lines().count(), folder.read_dir().unwrap().count());
    for row in table.lines().skip(1) {
        let cells: Vec<&str> = row.split('\t').collect();
        let program = match Program::new(&Target::File(folder.join(cells[0])), Settings::default())
        {
            Err(Error::Refused(_)) if cells[2] == "refused" => continue,
            program => Rc::new(program.unwrap()),
        };
        // A wrong program ends its search early. One is wrong by chance, on 1 run in 256.
        let boards = match cells[2] {
            "wrong-answer" => 10_000,
            _ => 60,
        };
        for seed in 1..=20 {
            assert_eq!(
                result(&program, seed, boards),
                cells[1..3],
                "{row}, seed {seed}"
            );
        }
    }
}
