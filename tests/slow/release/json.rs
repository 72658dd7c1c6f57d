//! The names and types of the JSON's fields, and what its numbers mean.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::run::{BOARD, Folder};

/// The released fields. A string names a value's type, an array holds the shape of its entries,
/// and `?` after a name allows `null` in place of the value.
fn released_shape() -> Value {
    let step = json!({"from": "number", "landed": "number", "to": "number"});
    let explanation = json!({
        "case": "number",
        "best_route?": [step],
        "reachable?": [["number"]],
        "believed?": {
            "route": [{"from": "number", "landed?": "number", "to": "number"}],
            "ending": "string",
            "rolls_left?": "number",
            "mistakes": [{"index": "number", "kind": "string"}],
        },
        "runaway?": {
            "queue_by_roll": ["number"],
            "peak": "number",
            "limit": "number",
            "endless": "boolean",
            "loop": [step],
        },
        "without_jump": [{
            "start": "number",
            "end": "number",
            "expected": "number",
            "actual?": "number",
            "verdict?": "string",
        }],
        "repair?": "string",
    });
    let result = json!({
        "solver": "string",
        "rules": "string",
        "verdict": "string",
        "boards": "number",
        "counterexample?": {
            "input": "string",
            "jumps": "number",
            "expected": "number",
            "actual?": "number",
            "shrink_runs": "number",
            "cases": "number",
            "case": "number",
            "varies": "boolean",
        },
        "diagnosis?": {"fault?": "string", "text": "string", "repair?": "string"},
        "report?": "string",
        "notes": ["string"],
        "explanation?": explanation,
    });
    json!({"format": "number", "seed?": "number", "interrupted": "boolean", "results": [result]})
}

/// The path of every number, string and boolean in a shape.
fn paths(shape: &Value, path: &str) -> BTreeSet<String> {
    match shape {
        Value::Array(entry) => paths(&entry[0], path),
        Value::Object(fields) => (fields.iter())
            .flat_map(|(name, shape)| paths(shape, &format!("{path}.{name}")))
            .collect(),
        _ => BTreeSet::from([path.to_owned()]),
    }
}

/// Asserts that the value has the shape, and takes each path that it meets out of `unseen`.
fn assert_shape(value: &Value, shape: &Value, path: &str, unseen: &mut BTreeSet<String>) {
    match (value, shape) {
        (Value::Array(entries), Value::Array(shape)) => {
            for entry in entries {
                assert_shape(entry, &shape[0], path, unseen);
            }
        }
        (Value::Object(fields), Value::Object(shapes)) => {
            for (name, shape) in shapes {
                let path = format!("{path}.{name}");
                match fields.get(name.trim_end_matches('?')) {
                    None => panic!("{path} is missing from {value}"),
                    Some(Value::Null) if name.ends_with('?') => {}
                    Some(field) => assert_shape(field, shape, &path, unseen),
                }
            }
        }
        _ => {
            let kind = match value {
                Value::Number(number) if !number.is_f64() => "number",
                Value::String(_) => "string",
                Value::Bool(_) => "boolean",
                _ => "something else",
            };
            assert_eq!(shape, kind, "{path} is {value}");
            unseen.remove(path);
        }
    }
}

/// The result of explaining a board as it is.
fn explain(solver: &str, board: &str) -> Value {
    let words = format!("explain {solver} --no-shrink --json");
    Folder::new().feed(&words, board).result(0)
}

/// Asserts that the value has all of `released`. An object may have more fields.
#[track_caller]
fn assert_holds(value: &Value, released: &Value) {
    match (value, released) {
        (Value::Object(fields), Value::Object(released)) => {
            for (name, released) in released {
                assert_holds(fields.get(name).expect(name), released);
            }
        }
        (Value::Array(entries), Value::Array(released)) if entries.len() == released.len() => {
            for (entry, released) in entries.iter().zip(released) {
                assert_holds(entry, released);
            }
        }
        _ => assert_eq!(value, released),
    }
}

#[test]
fn every_command_prints_every_released_field_with_its_type() {
    let (folder, shape) = (Folder::new(), released_shape());
    let mut unseen = paths(&shape, "");
    let mut runs = vec![
        ("hunt --seed 1 --boards 5000 --json", 0),
        (
            "hunt no-way-up-forgotten jump-costs-a-roll starts-on-zero --seed 1 --json",
            0,
        ),
        ("explain greedy --json", 0),
        ("explain reference --json", 0),
        ("exhaust mark-only reference --side 3 --jumps 2 --json", 0),
    ];
    if cfg!(unix) {
        runs.push(("check --rules baekjoon --board - --json -- echo 3", 0));
        runs.push(("check --rules hackerrank --seed 1 --json -- false", 1));
    }
    for (words, code) in runs {
        let json = folder.feed(words, BOARD).json(code);
        assert_shape(&json, &shape, "", &mut unseen);
        assert_holds(&json, &json!({"format": 1, "interrupted": false}));
        let more = match words.split(' ').next() {
            Some("exhaust") => json!([{"failures": "number"}]),
            Some("check") => json!([{"judge": "string", "sanitizer?": {}}]),
            _ => continue,
        };
        assert_shape(&json["results"], &more, ".results", &mut unseen);
    }
    assert!(unseen.is_empty(), "no run gave a value for {unseen:?}");
}

#[test]
fn a_pass_has_null_for_all_that_a_failure_has() {
    let released = json!({
        "solver": "reference", "rules": "baekjoon", "verdict": "passed", "boards": 1,
        "counterexample": null, "diagnosis": null, "report": null, "explanation": null,
    });
    assert_holds(&explain("reference", BOARD), &released);
}

#[test]
fn the_manuals_example_keeps_its_values() {
    let board = "1 1\n2 88\n94 3\n";
    let counterexample = json!({
        "input": board, "jumps": 2, "expected": 4, "actual": 3,
        "shrink_runs": 0, "cases": 1, "case": 1, "varies": false,
    });
    let explanation = json!({
        "case": 1,
        "best_route": [{"from": 1, "landed": 2, "to": 88}, {"from": 88}, {}, {"to": 100}],
        "reachable": [
            [1],
            [3, 4, 5, 6, 7, 88],
            [8, 9, 10, 11, 12, 13, 89, 90, 91, 92, 93],
            [14, 15, 16, 17, 18, 19, 95, 96, 97, 98, 99],
        ],
        "believed": {
            "route": [
                {"from": 1, "landed": 2, "to": 88},
                {"from": 88, "landed": 94, "to": 94},
                {"from": 94, "landed": 100, "to": 100},
            ],
            "ending": "arrived",
            "rolls_left": 0,
            "mistakes": [{"index": 1, "kind": "skipped-jump"}],
        },
        "runaway": null,
        "without_jump": [
            {"start": 2, "end": 88, "expected": 17, "actual": 17, "verdict": "passed"},
            {"start": 94, "end": 3, "expected": 3, "actual": 3, "verdict": "passed"},
        ],
    });
    let released = json!({
        "verdict": "wrong-answer",
        "counterexample": counterexample,
        "diagnosis": {"fault": "visited-start"},
        "report": "reports/visited-start.md",
        "explanation": explanation,
    });
    assert_holds(&explain("visited-start", board), &released);
}

#[test]
fn a_runaway_has_no_number_and_a_queue_past_the_limit() {
    let result = explain("flag-bfs", "1 2\n4 5\n6 3\n7 2\n");
    let released = json!({
        "verdict": "runaway",
        "counterexample": {"actual": null},
        "explanation": {"runaway": {"limit": 64 << 20, "endless": false}},
    });
    assert_holds(&result, &released);
    assert!(result["explanation"]["runaway"]["peak"].as_u64().unwrap() > 64 << 20);
}
