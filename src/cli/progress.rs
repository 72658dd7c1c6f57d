//! The progress bar. It draws on stderr, and only on a terminal.

use std::sync::LazyLock;
use std::time::Duration;

use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};

/// Keeps the bars of several threads on lines of their own.
static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// A bar over a number of programs.
pub(super) fn programs(count: usize) -> ProgressBar {
    let template = "{wide_bar} {pos}/{len} programs, {eta} left";
    styled("", Some(count as u64), template)
}

/// A bar over a known number of boards, or else a count. It is cleared when it is dropped.
pub(super) fn bar(label: &str, boards: Option<u64>) -> ProgressBar {
    let template = match boards {
        Some(_) => "{prefix} {wide_bar} {human_pos}/{human_len} boards, {eta} left",
        None => "{prefix} {spinner} {human_pos} boards in {elapsed}",
    };
    styled(label, boards, template)
}

/// For work of no known length.
pub(super) fn spinner(label: &str) -> ProgressBar {
    styled(label, None, "{prefix} {spinner} {elapsed}")
}

fn styled(label: &str, length: Option<u64>, template: &str) -> ProgressBar {
    let bar = length.map_or_else(ProgressBar::no_length, ProgressBar::new);
    let bar = BARS
        .add(bar)
        .with_style(ProgressStyle::with_template(template).expect("the templates are ours"))
        .with_prefix(label.to_owned())
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(100));
    }
    bar
}
