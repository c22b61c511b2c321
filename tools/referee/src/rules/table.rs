//! `just table`: the small positions at a glance.

use super::check::{small_positions, MOST_STEPS};
use super::search::Search;
use super::{Play, Rules, Small};
use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use itertools::Itertools;
use std::io::Write;

const LOST: Style = AnsiColor::BrightRed.on_default().bold();
const LABEL: Style = Style::new().dimmed();
const ROW_WIDTH: usize = 20;

pub(super) fn table<R: Rules>(range: Option<u64>, out: &mut dyn Write) -> Result<()> {
    let range = range.unwrap_or(R::TABLE);
    let solved = solve::<R>(range)
        .with_context(|| format!("no table for the range {range}; try another"))?;
    let values: Vec<u32> = solved.iter().map(|&(_, value)| value).collect();
    let has_values = R::PLAY == Play::Normal;
    let legend = if has_values { "Grundy values; [0] is lost" } else { ". is won and [L] is lost" };
    match R::small(range) {
        Small::Row(numbers) => {
            writeln!(out, "{legend} for the player to move.")?;
            let numbers: Vec<u64> = numbers.collect();
            let cells = Cells::new(has_values, &values, &numbers);
            for (numbers, values) in numbers.chunks(ROW_WIDTH).zip(values.chunks(ROW_WIDTH)) {
                writeln!(out, "\nn {}\n  {}", cells.labels(numbers), cells.values(values))?;
            }
            match apparent_period(&values) {
                Some((start, period)) => {
                    writeln!(out, "\nApparent period {period} from n = {}.", numbers[start])?
                }
                None => writeln!(out, "\nNo apparent period in this range.")?,
            }
        }
        Small::Grid(rows, columns) => {
            writeln!(out, "{legend} for the player to move. The first number runs down.\n")?;
            let (margin, columns) = (rows.end().to_string().len(), columns.collect_vec());
            let cells = Cells::new(has_values, &values, &columns);
            writeln!(out, "{:margin$} {}", "", cells.labels(&columns))?;
            for (row, values) in rows.zip(values.chunks(columns.len())) {
                writeln!(out, "{LABEL}{row:margin$}{LABEL:#} {}", cells.values(values))?;
            }
        }
        Small::List(_) => {
            let lost = solved.iter().filter(|&&(_, value)| value == 0).collect_vec();
            writeln!(
                out,
                "Lost for the player to move: {} of {} positions.\n",
                lost.len(),
                solved.len()
            )?;
            for (position, _) in lost {
                writeln!(out, "{LOST}[L]{LOST:#} {}", R::show(position))?;
            }
        }
    }
    Ok(())
}

fn solve<R: Rules>(range: u64) -> Result<Vec<(R::Position, u32)>> {
    let mut search = Search::<R>::splitting(MOST_STEPS);
    let positions = small_positions::<R>(range)?.into_iter();
    positions.map(|position| search.value(&position).map(|value| (position, value))).collect()
}

/// Columns of one width, with room on both sides for the brackets that mark a lost position.
struct Cells {
    has_values: bool,
    width: usize,
}

impl Cells {
    fn new(has_values: bool, values: &[u32], labels: &[u64]) -> Self {
        let numbers = values.iter().map(|&value| u64::from(value)).chain(labels.iter().copied());
        Self { has_values, width: numbers.max().unwrap_or(0).to_string().len().max(2) }
    }

    fn labels(&self, labels: &[u64]) -> String {
        let line = labels.iter().map(|label| format!("{label:0$}", self.width)).join(" ");
        format!("{LABEL}{line}{LABEL:#}")
    }

    fn values(&self, values: &[u32]) -> String {
        let width = self.width;
        let cell = |&value: &u32| match (value, self.has_values) {
            (0, true) => format!("{LOST}{:>1$}{LOST:#}", "[0]", width + 1),
            (0, false) => format!("{LOST}{:>1$}{LOST:#}", "[L]", width + 1),
            (_, true) => format!("{value:width$} "),
            (_, false) => format!("{:>width$} ", "."),
        };
        values.iter().map(cell).join("").trim_end().to_owned()
    }
}

/// The earliest start, and then the shortest period, of a repeating tail that is at least three
/// periods long and covers a third of the row.
fn apparent_period(values: &[u32]) -> Option<(usize, usize)> {
    let length = values.len();
    let tails = (1..=length / 3).filter_map(|period| {
        let last_break = (0..length - period).rfind(|&i| values[i] != values[i + period]);
        let start = last_break.map_or(0, |i| i + 1);
        (length - start >= (3 * period).max(length.div_ceil(3))).then_some((start, period))
    });
    tails.min()
}
