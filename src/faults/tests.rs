use proptest::prelude::*;

use super::*;
use crate::solver::{RunMode, Solver};
use crate::testing::{any_board, seeded};
use crate::{Board, Outcome, Rules, reference};

/// Whichever of some faults can be joined.
fn any_model() -> impl Strategy<Value = Model> {
    let part = prop::sample::select(Vec::from_iter(all().map(|fault| fault.name)));
    prop::collection::vec(part, 1..30).prop_map(|names| {
        let parts = names
            .iter()
            .map(|name| name.parse::<Model>().unwrap().parts()[0]);
        parts.fold(Model::default(), |model, part| {
            model.with(part).unwrap_or(model)
        })
    })
}

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn habits_alone_are_right(board in any_board(), chosen: u32) {
        let habits = all().filter(|fault| fault.rules.is_empty()).enumerate();
        let habits = habits.filter(|(index, _)| chosen >> index & 1 == 1);
        let model = habits.fold(Model::default(), |model, (_, habit)| {
            model.with(Part::usual(habit)).unwrap_or(model)
        });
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
    let board = Board::new(Rules::Baekjoon, [(2, 88), (94, 3)]).unwrap();
    let answer = |name: &str| {
        name.parse::<Model>()
            .unwrap()
            .solve(&board, RunMode::Search)
    };
    let names = [
        "snakes-ignored",
        "snakes-ignored+five-sided-die",
        "snakes-ignored+five-sided-die+one-too-many",
        "depth-cap:3+no-way-up-forgotten:-7",
    ];
    assert_eq!(names.map(answer), [3, 4, 5, -7].map(Outcome::Answer));
}

#[test]
fn an_optional_jump_is_tried_once_though_no_move_stays_on_its_start() {
    let board = Board::new(Rules::Baekjoon, [(2, 88), (99, 93)]).unwrap();
    let name = "snake-optional+marks-landings+stops-one-short+last-arrival-wins";
    let outcome = name
        .parse::<Model>()
        .unwrap()
        .solve(&board, RunMode::Search);
    assert!(matches!(outcome, Outcome::Answer(3..)), "{outcome:?}");
}

#[test]
fn a_bad_name_says_what_is_wrong_with_it() {
    let error = |name: &str| name.parse::<Model>().unwrap_err();
    assert_eq!(error("snakes-ignored+x"), BadName::Unknown("x".to_owned()));
    assert_eq!(error("snakes-ignored+"), BadName::Unknown(String::new()));
    assert_eq!(
        error("five-sided-die:4"),
        BadName::TakesNoNumber("five-sided-die")
    );
    assert_eq!(
        error("depth-cap:2"),
        BadName::OutOfRange("depth-cap", 3, 100)
    );
    for name in [
        "snakes-ignored+snakes-as-walls",
        "greedy-walk+small-queue",
        "one-too-few+one-too-few",
    ] {
        assert!(matches!(error(name), BadName::Conflict(..)), "{name}");
    }
}

#[test]
fn no_two_faults_share_a_name_or_their_choices() {
    let models = all().map(|fault| fault.name.parse::<Model>().unwrap().choices());
    assert_eq!(
        models.collect::<std::collections::HashSet<_>>().len(),
        all().count()
    );
}
