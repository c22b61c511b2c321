//! The figures as Markdown tables.

use crate::measure::Figure;
use crate::workloads::Workload;
use anstream::println;
use itertools::Itertools;
use runner::project::limits::Limits;
use std::collections::BTreeMap;

/// What each program used, by its label.
pub type Figures = BTreeMap<String, Figure>;

pub struct Row {
    pub workload: &'static Workload,
    pub limits: Limits,
    pub c_bytes: Option<usize>,
    pub figures: Figures,
}

/// The C file's peak memory, at the level of optimisation where it is greater.
fn c_kilobytes(figures: &Figures) -> Option<u64> {
    ["C -O2", "C -O0"].iter().filter_map(|&label| Some(figures.get(label)?.kilobytes)).max()
}

fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or("-".to_owned(), |value| value.to_string())
}

impl Row {
    fn cell(&self, label: &str, show: impl Fn(Figure) -> String) -> String {
        or_dash(self.figures.get(label).copied().map(show))
    }

    fn ms(&self, label: &str) -> String {
        self.cell(label, |figure| format!("{:.1}", figure.milliseconds))
    }

    fn kb(&self, label: &str) -> String {
        self.cell(label, |figure| figure.kilobytes.to_string())
    }

    fn ratio(&self, label: &str, to: &str) -> String {
        self.cell(label, |figure| {
            format!("{:.2}", figure.milliseconds / self.figures[to].milliseconds)
        })
    }
}

pub fn print(rows: &[Row], runs: u16) {
    println!("Medians of {runs} interleaved runs.");
    let each = |cells: fn(&Row) -> Vec<String>| {
        rows.iter().map(move |row| [vec![row.workload.problem.to_owned()], cells(row)].concat())
    };
    table(
        "Time and memory",
        "Problem|Input|Rust, ms|C -O2, ms|C -O0, ms|Rust, KB|C, KB|C file, bytes",
        each(|row| {
            let input = [row.workload.description.to_owned()];
            let times = ["release", "C -O2", "C -O0"].map(|label| row.ms(label));
            let memory = or_dash(c_kilobytes(&row.figures));
            let size = or_dash(row.c_bytes);
            [&input[..], &times, &[row.kb("release"), memory, size]].concat()
        }),
    );
    table(
        "Against the limits and the floor",
        "Problem|Limit, ms|Limit, KB|`cargo run`, ms|Rust / floor|C -O2 / Rust|10× input / Rust|10× input, KB",
        each(|row| {
            let Limits { milliseconds, kilobytes } = row.limits;
            let ratios = [("release", "floor"), ("C -O2", "release"), ("tenfold", "release")];
            let ratios = ratios.map(|(label, to)| row.ratio(label, to));
            let first = [milliseconds.amount.to_string(), kilobytes.amount.to_string(), row.ms("debug")];
            [&first[..], &ratios, &[row.kb("tenfold")]].concat()
        }),
    );
    let baselines = rows.iter().flat_map(|row| {
        row.figures.keys().filter(|label| label.starts_with("C++")).map(|label| {
            let problem = row.workload.problem.to_owned();
            vec![
                problem,
                label.clone(),
                row.ms(label),
                row.ms("release"),
                row.ratio("release", label),
            ]
        })
    });
    table("Against C++", "Problem|Baseline|Baseline, ms|Rust, ms|Rust / baseline", baselines);
}

pub fn print_memory(rows: &[(String, Figures)], runs: u16) {
    println!("Medians of {runs} interleaved runs.");
    let rows = rows.iter().map(|(description, figures)| {
        let rust = figures["release"].kilobytes;
        let c = c_kilobytes(figures);
        let ratio = c.map(|c| format!("{:.2}", c as f64 / rust as f64));
        vec![description.clone(), rust.to_string(), or_dash(c), or_dash(ratio)]
    });
    table("Memory of ordinary programs", "Program|Rust, KB|C, KB|C / Rust", rows);
}

pub fn print_floats(rows: &[(String, Figures)]) {
    let rows = rows.iter().map(|(description, figures)| {
        let time = |label: &str| figures.get(label).map(|figure| figure.milliseconds);
        let mut cells =
            vec![description.clone(), format!("{:.0}", figures["release"].milliseconds)];
        for level in ["-O2", "-O0"] {
            let both = time(&format!("C {level}")).zip(time(&format!("plain {level}")));
            let cell = both.map(|(c, plain)| format!("{c:.0} / {plain:.0} = {:.1}", c / plain));
            cells.push(or_dash(cell));
        }
        cells
    });
    table("Floats", "Loop|Rust, ms|C file / plain C at -O2, ms|At -O0, ms", rows);
}

fn table(title: &str, header: &str, rows: impl Iterator<Item = Vec<String>>) {
    let mut lines: Vec<Vec<String>> = vec![header.split('|').map(String::from).collect()];
    lines.extend(rows);
    if lines.len() == 1 {
        return;
    }
    let width =
        |column: usize| lines.iter().map(|line| line[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..lines[0].len()).map(width).collect();
    lines.insert(1, widths.iter().map(|&width| "-".repeat(width)).collect());
    println!("\n### {title}\n");
    for line in lines {
        println!(
            "| {} |",
            line.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}")).join(" | ")
        );
    }
}
