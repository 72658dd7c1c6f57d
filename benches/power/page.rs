//! The tables.

use std::collections::HashMap;

use ladderdiff::Board;
use ladderdiff::internals::Generator;

use super::{FEW_SEEDS, PATIENCE, Row, SEEDS, Trials, UNIFORM_PATIENCE, UnseenRow};

fn median(trials: &Trials) -> String {
    trials
        .median()
        .map_or("—".to_owned(), |boards| boards.to_string())
}

fn table(heading: &[&str], rows: &[Row], cells: impl Fn(&Row) -> Vec<String>) -> String {
    let mut text = format!(
        "| Solver | {} |\n| --- |{}\n",
        heading.join(" | "),
        " --: |".repeat(heading.len())
    );
    for row in rows {
        text += &format!("| `{}` | {} |\n", row.entry.name(), cells(row).join(" | "));
    }
    text
}

fn finding(row: &Row) -> Vec<String> {
    let [mix, uniform] = [Generator::Mix, Generator::Uniform]
        .map(|generator| row.of(generator).expect("always measured"));
    let gain = match (uniform.median(), mix.median()) {
        (Some(uniform), Some(mix)) => format!("{:.1}", uniform as f64 / mix as f64),
        (None, Some(mix)) => format!("over {}", UNIFORM_PATIENCE / mix),
        (_, None) => "—".to_owned(),
    };
    let found = |trials: &Trials| trials.within(1_000).to_string();
    vec![
        row.rules.to_string(),
        median(uniform),
        median(mix),
        gain,
        found(mix),
        median(&row.screened),
        found(&row.screened),
    ]
}

fn shrinking(row: &Row) -> Vec<String> {
    let mut counts: HashMap<&Board, usize> = HashMap::new();
    for board in &row.smallest {
        *counts.entry(board).or_default() += 1;
    }
    let Some((usual, seeds)) = counts
        .into_iter()
        .max_by_key(|&(board, count)| (count, board.to_string()))
    else {
        return Vec::new();
    };
    let jumps = Trials::new(
        row.smallest
            .iter()
            .map(|board| Some(board.jumps().len() as u64)),
    );
    let listed: Vec<String> = usual.jumps().iter().map(ToString::to_string).collect();
    let described = if listed.len() > 4 {
        format!("{} jumps", listed.len())
    } else {
        listed.join(" ")
    };
    vec![
        median(&row.runs_to_final_size),
        median(&row.runs),
        median(&jumps),
        jumps.0[jumps.0.len() - 1].to_string(),
        format!("{0} × {0} {described}", usual.side())
            .trim_start_matches("10 × 10")
            .trim()
            .to_owned(),
        seeds.to_string(),
    ]
}

fn unseen_batches(rows: &[UnseenRow]) -> String {
    let is_sure = |trials: &Trials, boards| trials.within(boards) >= 99;
    let mut text = "| Batch | Mix, in 1000 | Screened, in 1000 | Screened, in 3000 | Short in 1000 screened boards (seeds that found it) |\n\
                    | --: | --: | --: | --: | --- |\n".to_owned();
    for (number, batch) in (1..).zip(rows.chunks(10)) {
        let count = |is_found: &dyn Fn(&UnseenRow) -> bool| {
            batch.iter().filter(|row| is_found(row)).count()
        };
        let short = batch.iter().filter(|row| !is_sure(&row.screened, 1_000));
        let short: Vec<String> = short
            .map(|row| format!("`{}` ({})", row.name, row.screened.within(1_000)))
            .collect();
        text += &format!(
            "| {number} | {} | {} | {} | {} |\n",
            count(&|row| is_sure(&row.mix, 1_000)),
            count(&|row| is_sure(&row.screened, 1_000)),
            count(&|row| is_sure(&row.screened, 3_000)),
            short.join(", ")
        );
    }
    text
}

pub(super) fn page(rows: &[Row], unseen: &[UnseenRow]) -> String {
    let singles = &Generator::ALL[2..];
    let names: Vec<&str> = singles.iter().map(|generator| generator.name()).collect();
    let by_generator = |row: &Row| {
        singles
            .iter()
            .map(|&generator| row.of(generator).map_or_else(String::new, median))
            .collect()
    };
    format!(
        "# Finding power\n\n\
         `cargo bench --features internals --bench power` writes this page. It counts boards and runs,\n\
         so every machine gets the same figures. Each solver is hunted from seeds 0 to {last}, under the\n\
         first rule set that shows its fault.\n\n\
         ![Median boards to the first failure, for uniform boards and for the mix](power.svg)\n\n\
         ## Boards to the first failure\n\n\
         Medians. A dash means that most seeds found nothing in {PATIENCE} boards, or in {UNIFORM_PATIENCE} uniform\n\
         ones. The gain is uniform over mix. `hunt` runs the mix, and `check` runs it\n\
         [screened](design.md#screening). \"Found\" counts the seeds, of {SEEDS}, that took at most 1000 boards.\n\n{}\n\
         ## Faults outside the catalogue\n\n\
         [These](../tests/library/unseen/) were written by a model, ten at a time, without sight of the\n\
         generators. The table counts those of each ten that 99 seeds or more find. The generators were\n\
         tuned on batches 1 to 20, so only 21 is a fair test. Each fault had to be plausible, new, and shown\n\
         by fewer than 1 in 1,000 uniform boards. Batches 13 to 15 also had to be believable in a real\n\
         submission, with natural constants, which makes them easier.\n\n{}\n\
         ## Each generator alone\n\n\
         Medians over {FEW_SEEDS} seeds.\n\n{}\n\
         ## Shrinking\n\n\
         From each seed's first failure in the mix. The first three columns are medians. \"Runs to size\"\n\
         counts those until the board has its final number of squares and jumps.\n\n{}",
        table(
            &[
                "Rules", "Uniform", "Mix", "Gain", "Found", "Screened", "Found"
            ],
            rows,
            finding
        ),
        unseen_batches(unseen),
        table(&names, rows, by_generator),
        table(
            &[
                "Runs to size",
                "Runs in all",
                "Jumps",
                "Most jumps",
                "Commonest result",
                "Seeds"
            ],
            rows,
            shrinking
        ),
        last = SEEDS - 1,
    )
}
