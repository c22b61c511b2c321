//! The figures as Markdown tables.

use crate::measure::Figure;
use crate::workloads::Workload;
use itertools::Itertools;
use std::collections::BTreeMap;

pub struct Row {
    pub workload: &'static Workload,
    pub bytes: u64,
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
        "CPU time, ms",
        "Problem|POJ's limit|Release|Floor|Release / floor|`cargo run`|C|C / release|10× input / release",
        each(|row| {
            let limit = row.workload.limits.0.to_string();
            let native = [limit, row.ms("release"), row.ms("floor"), row.ratio("release", "floor")];
            let others = [row.ms("debug"), row.ms("C"), row.ratio("C", "release"), row.ratio("tenfold", "release")];
            [native, others].concat()
        }),
    );
    table(
        "Peak memory, KB, and the inputs",
        "Problem|POJ's limit|Release|Floor|C|10× input|Input, KB|Input",
        each(|row| {
            let memory = ["release", "floor", "C", "tenfold"].map(|label| row.kb(label)).to_vec();
            let input =
                vec![row.bytes.div_ceil(1000).to_string(), row.workload.description.to_owned()];
            [vec![row.workload.limits.1.to_string()], memory, input].concat()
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
    table("Against C++", "Problem|Baseline|Baseline, ms|Release, ms|Release / baseline", baselines);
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
