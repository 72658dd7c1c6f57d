//! A crash is told by its error and its line, in the user's own file.

use std::fs;

use crate::harness::{Folder, assert_says, can_build};

/// The line with `HERE` in it is the one that crashes.
#[track_caller]
fn assert_is_quoted(name: &str, source: &str, error: &str) {
    if !can_build(name) {
        return;
    }
    let folder = Folder::with(name, source).and("board", "1 1\n2 94\n4 3\n");
    let checked = folder.run("--rules baekjoon --board board", &[name]);
    let (at, line) = (source.lines().enumerate())
        .find(|it| it.1.contains("HERE"))
        .unwrap();
    let wanted = [error, line.trim(), &format!("Line {} of {name}", at + 1)];
    assert_says(&checked.stdout, &wanted);
    assert!(!checked.stdout.contains("Warning"), "{checked:?}");
    let report = folder.path(&format!("reports/{}.md", name.replace('.', "-")));
    let said = checked.stdout + &fs::read_to_string(report).unwrap();
    for ours in ["solution.", "Main.java", "ladderdiff-"] {
        assert!(!said.contains(ours), "{ours} in {said}");
    }
}

#[test]
fn in_python() {
    let source =
        "import heapq\ndef first(queue):\n    return heapq.heappop(queue) # HERE\nfirst([])";
    assert_is_quoted("mine.py", source, "IndexError: index out of range");
}

#[test]
fn in_c() {
    let source = "int *volatile nowhere;\nint main() {\n  return *nowhere; // HERE\n}";
    assert_is_quoted("mine.c", source, "null pointer");
}

#[test]
fn in_javascript() {
    let source = "const rows = [];\nconst first = () =>\n  rows[0][0]; // HERE\nfirst();";
    assert_is_quoted("mine.js", source, "TypeError");
}

#[test]
fn in_java() {
    let source = "class A {\n static int[] a = {};\n public static void main(String[] b) {\n  a[1]++; // HERE\n}}";
    assert_is_quoted("mine.java", source, "ArrayIndexOutOfBoundsException");
}

#[test]
fn in_rust() {
    let source = "fn main() {\n let a: Vec<i32> = Vec::new();\n println!(\"{}\", a[1]); // HERE\n}";
    assert_is_quoted("mine.rs", source, "index out of bounds");
}

#[test]
fn in_cpp() {
    let source =
        "#include <vector>\nint main() {\n std::vector<int> a;\n return a.at(1); // HERE\n}";
    assert_is_quoted("mine.cpp", source, "out_of_range");
}
