//! The plot: a line for each solver, from the mix's median to that of uniform boards.

use crate::trials::MOST_UNIFORM_BOARDS;

const LEFT: f64 = 190.0;
const DECADE: f64 = 100.0;
const TOP: usize = 70;
const LINE: usize = 20;

fn x(boards: u64) -> f64 {
    LEFT + DECADE * (boards as f64).log10()
}

fn mix_mark(x: f64, y: usize) -> String {
    format!("<circle cx='{x:.1}' cy='{y}' r='5' fill='#0b62a4'/>")
}

fn uniform_mark(x: f64, y: usize, gave_up: bool) -> String {
    let shape = if gave_up {
        "m-4 -6l11 6l-11 6z"
    } else {
        "m-4 -4h8v8h-8z"
    };
    format!("<path d='M{x:.1} {y}{shape}' fill='#c4510c'/>")
}

/// A row is the medians for uniform boards and for the mix, and the solver's name.
pub fn plot(mut rows: Vec<(Option<u64>, Option<u64>, &str)>) -> String {
    rows.sort_by_key(|&(uniform, mix, _)| (uniform.unwrap_or(u64::MAX), mix));

    let bottom = TOP + LINE * rows.len();
    let (width, height) = (x(MOST_UNIFORM_BOARDS) + 40.0, bottom + 40);
    let mut lines = vec![
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' width='{width}' font-family='sans-serif' font-size='12' fill='#222'>"
        ),
        "<rect width='100%' height='100%' fill='#fff'/>".to_owned(),
        format!(
            "<text x='{LEFT}' y='22' font-size='15'>Boards to the first failure (median; fewer is better)</text>"
        ),
    ];
    for (offset, mark, label) in [
        (0.0, mix_mark(LEFT, 42), "the mix"),
        (90.0, uniform_mark(LEFT + 90.0, 42, false), "uniform boards"),
        (
            230.0,
            uniform_mark(LEFT + 230.0, 42, true),
            "uniform boards found nothing",
        ),
    ] {
        lines.push(format!(
            "{mark}<text x='{}' y='46'>{label}</text>",
            LEFT + offset + 12.0
        ));
    }
    for boards in (0..=MOST_UNIFORM_BOARDS.ilog10()).map(|power| 10u64.pow(power)) {
        let x = x(boards);
        lines.push(format!(
            "<path d='M{x} {}V{bottom}' stroke='#ddd'/>",
            TOP - 10
        ));
        lines.push(format!(
            "<text x='{x}' y='{}' text-anchor='middle'>{boards}</text>",
            bottom + 18
        ));
    }
    for (at, (uniform, mix, name)) in rows.into_iter().enumerate() {
        let y = TOP + LINE * at;
        let [from, to] = [mix, uniform].map(|boards| x(boards.unwrap_or(MOST_UNIFORM_BOARDS)));
        lines.push(format!(
            "<text x='{}' y='{}' text-anchor='end'>{name}</text><path d='M{from:.1} {y}H{to:.1}' stroke='#999'/>{}{}",
            LEFT - 14.0,
            y + 4,
            mix_mark(from, y),
            uniform_mark(to, y, uniform.is_none()),
        ));
    }
    lines.join("\n") + "\n</svg>\n"
}
