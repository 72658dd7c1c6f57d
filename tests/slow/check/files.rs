//! Files as they lie in people's repositories.

use super::languages::without_harness;
use crate::harness::{
    Folder, assert_passes, assert_says, assert_verdict, can_build, check, edited, solution,
};

/// The Baekjoon solution in JavaScript, as a function of the input that `reader` is to call.
pub fn javascript_with(reader: &str) -> String {
    let source = solution("baekjoon", "js");
    let (_, body) = source.split_once('\n').unwrap();
    format!("function solve(text) {{\n{body}}}\n{reader}\n")
}

#[test]
fn sources_are_read_in_any_usual_encoding_at_any_path() {
    let name = "풀이 [골드 5]/뱀과 사다리 (1).py";
    if can_build(name) {
        let source = format!(
            "뱀 = '똠'\nassert len(뱀) == 1\n{}",
            solution("baekjoon", "py")
        );
        let source = source.replace('\n', "\r\n");
        let declared = format!("# -*- coding: cp949 -*-\r\n{source}");
        let cp949 = encoding_rs::EUC_KR.encode(&declared).0.into_owned();
        for bytes in [cp949, format!("\u{feff}{source}").into_bytes()] {
            assert_passes(&check(name, bytes, "--boards 3"), "baekjoon");
        }
    }
}

#[test]
fn javascript_may_read_its_input_in_any_usual_way() {
    let readline = "const lines = [];
        require('node:readline').createInterface({ input: process.stdin, output: process.stdout })
            .on('line', (line) => lines.push(line))
            .on('close', () => { solve(lines.join('\\n')); process.exit(); });";
    if can_build("a.js") {
        for reader in ["solve(require('fs').readFileSync(0, 'utf8'))", readline] {
            let result = check("a.js", javascript_with(reader), "--boards 5");
            assert_passes(&result, "baekjoon");
        }
    }
}

#[test]
fn a_javascript_module_passes_and_is_said_to_run_cold() {
    if can_build("a.js") {
        let reader = "import fs from 'fs';\nsolve(fs.readFileSync(0, 'utf8'))";
        let result = check("a.js", javascript_with(reader), "--boards 2");
        assert_verdict(&result, "passed");
        assert!(result["notes"][0].as_str().unwrap().contains("ran cold"));
    }
}

#[test]
fn the_input_is_a_file_that_has_a_size() {
    if can_build("a.py") {
        let source =
            "import os\nassert os.fstat(0).st_size\n".to_owned() + &solution("baekjoon", "py");
        assert_passes(&check("a.py", source, "--boards 5"), "baekjoon");
    }
}

#[test]
fn a_program_that_opens_a_file_of_any_name_fails_and_is_searched_with_it_supplied() {
    let python = solution("baekjoon", "py");
    let opening = |name| format!("input = open('{name}').readline  # Not data.in\n{python}");
    let java = edited(
        &solution("baekjoon", "java"),
        "InputStreamReader(System.in)",
        "FileReader(\"src/16928\")",
    );
    let (right, wrong) = ("right on all 5 boards", "it still fails");
    for (name, source, told) in [
        ("a.py", opening("input"), ["It opens input,", right]),
        (
            "a.py",
            opening("in.txt").replace("+ 6", "+ 2"),
            ["It opens in.txt,", wrong],
        ),
        ("a.java", java, ["It opens 16928,", right]),
    ] {
        if can_build(name) {
            let result = check(name, source, "--boards 5");
            assert_verdict(&result, "crash");
            assert_says(&result["diagnosis"].to_string(), &told);
        }
    }
}

#[test]
fn a_bare_function_may_have_a_demonstration_in_its_main() {
    if can_build("a.py") {
        let demonstration =
            "\nif __name__ == '__main__': print(quickestWayUp([[2, 99]], [[4, 3]]))";
        let source = without_harness(&solution("hackerrank", "py")).to_owned() + demonstration;
        assert_passes(&check("a.py", source, "--boards 5"), "hackerrank");
    }
}

#[test]
fn a_java_method_needs_no_class_around_it() {
    if can_build("a.java") {
        let source = solution("hackerrank", "java");
        let method = edited(without_harness(&source), "class Result {", "");
        let method = method.trim_end().strip_suffix('}').unwrap();
        assert_passes(&check("a.java", method, "--boards 8"), "hackerrank");
    }
}

#[test]
fn an_old_hackerrank_program_is_given_commas_and_so_is_its_counterexample() {
    if can_build("a.py") {
        let source = solution("hackerrank", "py");
        let harness = "
def jumps():
    return [[int(square) for square in pair.split(',')] for pair in input().split()]
for _ in range(int(input())):
    n, m = map(int, input().split(','))
    print(quickestWayUp(jumps(), jumps()))";
        let function = edited(without_harness(&source), "print(", "len(");
        assert_passes(
            &check("a.py", function.clone() + harness, "--boards 20"),
            "hackerrank",
        );

        let wrong = edited(&function, "return rolls", "return rolls + 1") + harness;
        let result = check("a.py", wrong, "");
        assert_verdict(&result, "wrong-answer");
        let input = result["counterexample"]["input"].as_str().unwrap();
        assert!(input.starts_with("1\n1,1\n"), "{input}");
    }
}

#[test]
fn a_function_is_called_directly_when_its_own_harness_reads_another_format() {
    if can_build("a.py") {
        let harness = "\nif __name__ == '__main__':\n    side = int(input('Side? '))\n";
        let source = solution("leetcode", "py") + harness;
        assert_passes(&check("a.py", source, "--boards 5"), "leetcode");
    }
}

#[test]
fn a_function_that_returns_nothing_has_no_answer() {
    if can_build("a.py") {
        let result = check("a.py", "def snakesAndLadders(board): pass", "");
        assert_verdict(&result, "no-answer");
    }
}

#[test]
fn the_priority_queues_that_leetcode_supplies_are_there() {
    if can_build("a.js") {
        let queue = "new MinPriorityQueue((square) => rolls[square]).enqueue(0)";
        let source = edited(&solution("leetcode", "js"), "new Queue([0])", queue);
        assert_passes(&check("a.js", source, "--boards 30"), "leetcode");
    }
}

#[test]
fn a_library_that_only_the_judge_has_is_not_blamed_on_the_solution() {
    if can_build("a.js") {
        let folder = Folder::with("a.js", "var snakesAndLadders = (board) => _.sum(board);");
        // Where lodash is installed, this hides it.
        let folder = folder.and("node_modules/lodash.js", "throw 0");
        let output = folder
            .command("", &["a.js"])
            .env("NODE_PATH", folder.path("node_modules"))
            .output();
        let checked = folder.checked(output.unwrap());
        assert_eq!(checked.code, 3);
        assert!(checked.stderr.contains("lodash"), "{checked:?}");
    }
}
