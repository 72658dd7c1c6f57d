use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::solver::{RunMode, Solver};
use crate::testing::{any_board, seeded};
use crate::{Board, Outcome, Rules, reference};

/// Whichever of some faults can be joined.
fn joined(faults: impl IntoIterator<Item = &'static Fault>) -> Model {
    let parts = faults.into_iter().map(Part::usual);
    parts.fold(Model::default(), |model, part| {
        model.with(part).unwrap_or(model)
    })
}

fn any_model() -> impl Strategy<Value = Model> {
    let faults = prop::collection::vec(0..all().count(), 1..30);
    faults.prop_map(|faults| joined(faults.into_iter().filter_map(|index| all().nth(index))))
}

fn answer(name: &str, jumps: [(usize, usize); 2]) -> Outcome {
    let board = Board::new(Rules::Baekjoon, jumps).unwrap();
    crate::catalogue::find(name).unwrap().solve(&board)
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn habits_alone_are_right(board in any_board(), chosen: u32) {
        let habits = all().filter(|fault| fault.rules.is_empty()).enumerate();
        let habits = habits.filter(|(index, _)| chosen >> index & 1 == 1);
        let model = joined(habits.map(|(_, habit)| habit));
        let right = Outcome::from(reference::fewest_rolls(&board));
        prop_assert_eq!(model.solve(&board, RunMode::Confirm), right, "{}", model);
    }

    #[test]
    fn any_model_ends_and_is_what_its_name_says(board in any_board(), model in any_model()) {
        let named: Model = model.to_string().parse().unwrap();
        prop_assert_eq!(named.choices(), model.choices());
        if model.growth(&board).is_none_or(|growth| growth.peak < 20_000) {
            let counted = model.solve(&board, RunMode::Search);
            prop_assert_eq!(model.solve(&board, RunMode::Confirm), counted);
        }
    }
}

#[test]
fn joined_faults_each_take_effect() {
    for (name, rolls) in [
        ("snakes-ignored", 3),
        ("snakes-ignored+five-sided-die", 4),
        ("snakes-ignored+five-sided-die+one-too-many", 5),
        ("depth-cap:3+no-way-up-forgotten:-7", -7),
    ] {
        assert_eq!(answer(name, [(2, 88), (94, 3)]), Outcome::Answer(rolls));
    }
}

#[test]
fn an_optional_jump_is_tried_once_though_no_move_stays_on_its_start() {
    let name = "snake-optional+marks-landings+stops-one-short+last-arrival-wins";
    let outcome = answer(name, [(2, 88), (99, 93)]);
    assert!(matches!(outcome, Outcome::Answer(3..)), "{outcome:?}");
}

#[test]
fn a_bad_name_says_what_is_wrong_with_it() {
    for (name, words) in [
        ("snakes-ignored+x", "no fault is called `x`"),
        ("snakes-ignored+", "no fault is called ``"),
        ("five-sided-die:4", "`five-sided-die` takes no number"),
        ("depth-cap:2", "`depth-cap` takes a number from 3 to 100"),
        ("snakes-ignored+snakes-as-walls", "cannot be joined"),
        ("greedy-walk+small-queue", "cannot be joined"),
        ("one-too-few+one-too-few", "cannot be joined"),
    ] {
        let message = name.parse::<Model>().unwrap_err().to_string();
        assert!(message.contains(words), "{name}: {message}");
    }
}

#[test]
fn no_two_faults_share_a_name_or_their_choices() {
    let models = all().map(|fault| fault.name.parse::<Model>().unwrap().choices());
    assert_eq!(HashSet::<_>::from_iter(models).len(), all().count());
}
