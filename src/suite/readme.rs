//! The page that lies beside a suite's cases.

use std::collections::HashSet;

use super::choose::Suite;
use super::layout::Layout;
use crate::text::counted;

/// A board with more jumps than this is not spelled out.
const MOST_JUMPS_SHOWN: usize = 8;

pub(super) fn readme(suite: &Suite, layout: Layout) -> String {
    let mut page = format!(
        "# Snakes and ladders: {} for {}\n\n\
         `ladderdiff suite --rules {} --seed {} --layout {} --out DIR` wrote these, in version {}.\n\
         Another version may give that seed other cases.\n\n\
         Each `NAME.in` is an input, and `NAME.{}` its answer.\n\
         The cases named `catches-…` are for the known faults, which\n\
         `ladderdiff list` describes. The others are extreme and varied boards, for faults that nobody\n\
         has thought of. Some faults fail only by running away, so set limits on time and memory.\n\n\
         | Case | Board | Answer | The first to catch | Also catches |\n\
         | --- | --- | --: | --- | --- |\n",
        counted(suite.cases.len(), "case"),
        suite.rules.judge().title,
        suite.rules,
        suite.seed,
        layout.name(),
        env!("CARGO_PKG_VERSION"),
        layout.answer_extension(),
    );
    let mut seen = HashSet::new();
    for case in &suite.cases {
        let board = match &case.boards[..] {
            [board] if board.jumps().len() <= MOST_JUMPS_SHOWN => board.summary(),
            [board] => format!("{0} × {0}, {1} jumps", board.side(), board.jumps().len()),
            boards => counted(boards.len(), "board"),
        };
        let names = (case.catches.iter()).map(|fault| format!("`{}`", fault.name()));
        let (first, also): (Vec<_>, Vec<_>) = names.partition(|name| seen.insert(name.clone()));
        let also = match also.len() {
            0 => String::new(),
            count => format!(
                "<details><summary>{count}</summary>{}</details>",
                also.join(", ")
            ),
        };
        let (name, answers, first) = (&case.name, case.answers().join(" "), first.join(", "));
        page += &format!("| [{name}]({name}.in) | {board} | {answers} | {first} | {also} |\n");
    }
    page
}
