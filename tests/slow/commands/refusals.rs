use crate::common::Folder;

/// A command, and what its message has to say.
const REFUSED: &[(&str, &str)] = &[
    ("hunt gredy", "Did you mean `greedy`"),
    ("hunt mine.py", "ladderdiff check mine.py"),
    ("hunt --rules judge", "hackerrank"),
    ("hunt --boards 0", "from 1 up"),
    ("hunt --time NaN", "above 0"),
    ("hunt --jobs 0", "from 1 to"),
    ("hunt flag-bfs --generator no-way-up", "--rules hackerrank"),
    ("explain greedy", "board"),
    ("explain greedy nowhere", "cannot read nowhere"),
    ("explain greedy notes/shared.txt", "line 3"),
    ("explain greedy --artifact artifacts/mine/1", "Add --rules"),
    ("explain greedy --artifact artifacts/parse/1", "Leave out"),
    ("explain greedy --artifact long", "over 1 MB"),
    ("explain greedy --artifact nowhere", "cannot read nowhere"),
    ("explain greedy --artifact notes", "cannot read notes"),
    ("explain greedy --artifact long more", "cannot be used with"),
    ("exhaust flag-bfs --jumps 3", "94,757,328,960 boards"),
    ("exhaust flag-bfs --jumps 3", "`--jumps 2` (21,673,680"),
    ("exhaust --side 20", "more than 10^308 boards"),
    ("exhaust --side 20", "`--side 3` (10,000,000 boards)"),
    ("exhaust --side 5", "about 3.5 × 10^32 boards"),
    ("exhaust greedy --jumps 1", "--jumps 2"),
    ("exhaust --side 21", "2 to 20"),
    ("exhaust --rules baekjoon --side 3", "--rules leetcode"),
    ("suite", "--out"),
    ("suite --score notes", "holds no cases"),
    ("suite --score nowhere", "cannot read nowhere"),
    ("suite --out a --score b", "cannot be used with"),
];

#[test]
fn bad_usage_and_bad_input_are_told_the_cause_or_the_cure_and_write_nothing() {
    let folder = Folder::new();
    folder.write("mine.py", "");
    folder.write("notes/shared.txt", "1 1\n4 14\n14 7\n");
    folder.write("artifacts/mine/1", "x");
    folder.write("artifacts/parse/1", "x");
    folder.write("long", vec![7; 2 << 20]);
    for (words, message) in REFUSED {
        folder.run(words).assert_refused(message);
    }
    assert_eq!(folder.files("").len(), 4);
}
