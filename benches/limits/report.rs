//! The figures as Markdown tables.

use crate::measure::Figure;
use crate::workloads::Workload;
use anstream::println;
use itertools::Itertools;
use std::collections::BTreeMap;

pub struct Row {
    pub workload: &'static Workload,
    pub c_bytes: Option<usize>,
    pub figures: BTreeMap<String, Figure>,
}

impl Row {
    fn cell(&self, label: &str, show: impl Fn(Figure) -> String) -> String {
        self.figures.get(label).map_or("-".to_owned(), |&figure| show(figure))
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
            let size = row.c_bytes.map_or("-".to_owned(), |bytes| bytes.to_string());
            [&input[..], &times, &[row.kb("release"), row.kb("C -O2"), size]].concat()
        }),
    );
    table(
        "Against the limits and the floor",
        "Problem|Limit, ms|Limit, KB|`cargo run`, ms|Rust / floor|C -O2 / Rust|10× input / Rust|10× input, KB",
        each(|row| {
            let (time, memory) = row.workload.limits;
            let ratios = [("release", "floor"), ("C -O2", "release"), ("tenfold", "release")];
            let ratios = ratios.map(|(label, to)| row.ratio(label, to));
            let first = [time.to_string(), memory.to_string(), row.ms("debug")];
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
