//! `just table`: the small positions at a glance.

use super::cases::Cases;
use super::game::{Game, Position};
use super::pattern::Pattern;
use super::search::{Search, TooLarge, MANY_STEPS};
use super::Play;
use anstyle::{AnsiColor, Style};
use anyhow::Result;
use itertools::Itertools;
use std::io::Write;

const LOST: Style = AnsiColor::BrightRed.on_default().bold();
const LABEL: Style = Style::new().dimmed();
const ROW_WIDTH: usize = 20;

/// A position's value, or `None` for a case of a user's pattern that the rules refuse.
type Cell = Option<u32>;

pub(super) fn table(
    game: &Game,
    range: Option<u64>,
    pattern: Option<&str>,
    out: &mut dyn Write,
) -> Result<()> {
    let (cases, solved) = solve(game, range, pattern)
        .map_err(|error| TooLarge::advise(error, "try a smaller range"))?;
    let has_values = game.play == Play::Normal;
    let legend = if has_values { "Grundy values; [0] is lost" } else { ". is won and [L] is lost" };
    let values: Vec<Cell> = solved.iter().map(|case| Some(case.first()?.1)).collect();
    let gaps = if values.contains(&None) { " A dash marks a case that cannot occur." } else { "" };
    let has_shape = solved.iter().all(|case| case.len() <= 1);
    let ranges = cases.pattern.filter(|_| has_shape).map_or(Vec::new(), |it| it.ranges);
    match &ranges[..] {
        [numbers] => {
            writeln!(out, "{legend} for the player to move.{gaps}")?;
            let numbers = numbers.clone().collect_vec();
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
        [rows, columns] => {
            writeln!(out, "{legend} for the player to move. The first number runs down.{gaps}\n")?;
            let (rows, columns) = (rows.clone().collect_vec(), columns.clone().collect_vec());
            let (cells, margin) = (Cells::new(has_values, &values, &columns), widest(&rows));
            writeln!(out, "{:margin$} {}", "", cells.labels(&columns))?;
            let mut periods = String::new();
            for (row, values) in rows.iter().zip(values.chunks(columns.len())) {
                writeln!(out, "{LABEL}{row:margin$}{LABEL:#} {}", cells.values(values))?;
                if let Some((start, period)) = apparent_period(values) {
                    let start = columns[start];
                    periods += &format!("\nRow {row}: apparent period {period} from {start}.");
                }
            }
            if !periods.is_empty() {
                writeln!(out, "{periods}")?;
            }
        }
        _ => {
            let lost = solved.iter().flatten().filter(|&&(_, value)| value == 0).collect_vec();
            let all = solved.iter().flatten().count();
            writeln!(out, "Lost for the player to move: {} of {all} positions.\n", lost.len())?;
            for (position, _) in lost {
                writeln!(out, "{LOST}[L]{LOST:#} {}", position.show())?;
            }
        }
    }
    Ok(())
}

/// The positions of one case, with their values.
type Solved = Vec<(Position, u32)>;

fn solve(game: &Game, range: Option<u64>, typed: Option<&str>) -> Result<(Cases, Vec<Solved>)> {
    let cases = match (typed.map(Pattern::parse).transpose()?, range) {
        (Some(pattern), Some(range)) => Cases::of(pattern.up_to(range))?,
        (Some(pattern), None) => Cases::of(pattern)?,
        (None, _) => game.table_cases(range)?,
    };
    // A user's pattern may hold some cases that cannot occur, such as two pieces on one cell.
    if typed.is_some() && cases.texts.iter().all(|case| game.typed_positions(case).is_err()) {
        game.typed_positions(&cases.texts[cases.texts.len() - 1])?;
    }
    let mut search = Search::splitting(game, MANY_STEPS);
    let mut solved: Vec<Solved> = Vec::new();
    for case in &cases.texts {
        let positions = match typed {
            Some(_) => game.typed_positions(case).unwrap_or_default(),
            None => game.positions(case)?,
        };
        let values = positions.into_iter().map(|it| search.value(&it).map(|value| (it, value)));
        solved.push(values.try_collect()?);
    }
    Ok((cases, solved))
}

fn widest(numbers: &[i128]) -> usize {
    numbers.iter().map(|number| number.to_string().len()).max().unwrap_or(0)
}

/// Columns of one width, with room on both sides for the brackets that mark a lost position.
struct Cells {
    has_values: bool,
    width: usize,
}

impl Cells {
    fn new(has_values: bool, values: &[Cell], labels: &[i128]) -> Self {
        let largest = values.iter().flatten().max().map_or(0, |&value| value.into());
        Self { has_values, width: widest(labels).max(widest(&[largest])).max(2) }
    }

    fn labels(&self, labels: &[i128]) -> String {
        let line = labels.iter().map(|label| format!("{label:0$}", self.width)).join(" ");
        format!("{LABEL}{line}{LABEL:#}")
    }

    fn values(&self, values: &[Cell]) -> String {
        let width = self.width;
        let cell = |&value: &Cell| match (value, self.has_values) {
            (Some(0), true) => format!("{LOST}{:>1$}{LOST:#}", "[0]", width + 1),
            (Some(0), false) => format!("{LOST}{:>1$}{LOST:#}", "[L]", width + 1),
            (Some(value), true) => format!("{value:width$} "),
            (Some(_), false) => format!("{:>width$} ", "."),
            (None, _) => format!("{:>width$} ", "-"),
        };
        values.iter().map(cell).join("").trim_end().to_owned()
    }
}

/// The earliest start, and then the shortest period, of a repeating tail that is at least three
/// periods long and covers a third of the row.
pub(super) fn apparent_period(values: &[Cell]) -> Option<(usize, usize)> {
    // The prefix function of Knuth, Morris and Pratt, on the row read backwards: the shortest
    // period of a tail is its length less `border`, its longest start that is also its end.
    let backwards = values.iter().rev().take_while(|value| value.is_some()).collect_vec();
    let mut border: Vec<usize> = vec![0; backwards.len() + 1];
    for length in 2..=backwards.len() {
        let mut known = border[length - 1];
        while known > 0 && backwards[known] != backwards[length - 1] {
            known = border[known];
        }
        border[length] = known + usize::from(backwards[known] == backwards[length - 1]);
    }
    let tails = (values.len().div_ceil(3).max(1)..=backwards.len()).rev();
    let mut periods = tails.map(|length| (length, length - border[length]));
    let (length, period) = periods.find(|&(length, period)| length >= 3 * period)?;
    Some((values.len() - length, period))
}
