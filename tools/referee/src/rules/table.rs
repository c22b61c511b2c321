//! `just table`: who wins the small positions.

use super::advice::advised;
use super::cases::{table_cases, CaseList};
use super::layout::beside;
use super::period::apparent_period;
use anstyle::{AnsiColor, Style};
use anyhow::{Error, Result};
use game_search::budget::{TooLarge, MANY_STEPS};
use game_search::game::{Game, Position};
use game_search::search::Search;
use game_search::value::{Value, LOST};
use itertools::Itertools;
use progress::Task;
use runner::judging::pattern::Pattern;
use std::io::Write;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

const RED: Style = AnsiColor::BrightRed.on_default().bold();
const LABEL: Style = Style::new().dimmed();
const ROW_WIDTH: usize = 20;
const LINE_WIDTH: usize = 100;
const DASH: &str = " A dash marks a case that cannot occur.";
/// Compiling the rules again with optimisation takes about this long. That cost is worth paying if
/// the unoptimised search takes longer than this.
const WORTH_OPTIMISING: Duration = Duration::from_millis(600);

/// A position's value, or `None` for a case of a pattern that the rules refuse.
type Cell = Option<Value>;
/// The numbers that one range of a pattern stands for.
type Numbers = RangeInclusive<i128>;

#[derive(Default)]
pub(super) struct Request<'a> {
    pub range: Option<u64>,
    pub pattern: Option<&'a str>,
    pub only_lost: bool,
    /// If this is true, a long search prints nothing and ends with
    /// [`PastDeadline`](game_search::budget::PastDeadline).
    pub is_unoptimised: bool,
}

/// The solved cases of a table. If the search gave up, these are only the first cases.
struct Solved {
    /// The positions of each case, with their values.
    cases: Vec<Vec<(Position, Value)>>,
    has_values: bool,
    /// Why the search gave up, if it did.
    too_large: Option<Error>,
}

pub(super) fn table(game: &Game, request: &Request, out: &mut dyn Write) -> Result<()> {
    let cases = match (request.pattern.map(Pattern::parse).transpose()?, request.range) {
        (Some(pattern), Some(range)) => CaseList::of(pattern.up_to(range))?,
        (Some(pattern), None) => CaseList::of(pattern)?,
        (None, range) => table_cases(game, range)?,
    };
    let solved = solve(game, &cases, request)?;
    let has_shape = solved.cases.iter().all(|case| case.len() <= 1);
    let ranges = cases.pattern.filter(|_| has_shape).map_or(Vec::new(), |it| it.ranges);
    if !solved.cases.is_empty() {
        solved.print(&ranges, request.only_lost, out)?;
    }
    solved.too_large.map_or(Ok(()), Err)
}

fn solve(game: &Game, cases: &CaseList, request: &Request) -> Result<Solved> {
    let read = |case: &str| match request.pattern {
        Some(_) => game.typed_positions(case),
        None => game.positions(case),
    };
    // A pattern may hold some cases that cannot occur, such as two pieces on one cell. So a case
    // that the rules cannot read is an error here only if they can read none of the cases.
    if cases.texts.iter().all(|case| read(case).is_err()) {
        read(&cases.texts[cases.texts.len() - 1])?;
    }
    let mut search = Search::splitting(game, MANY_STEPS);
    let started = Instant::now();
    let mut done = Vec::new();
    let mut too_large = None;
    let task = Task::new("searching");
    for case in &cases.texts {
        task.set(format!("searching, {} of {} cases done", done.len(), cases.texts.len()));
        let has_far_to_go = request.is_unoptimised && 3 * done.len() < 2 * cases.texts.len();
        search.budget.deadline = has_far_to_go.then(|| started + WORTH_OPTIMISING);
        let positions =
            if cases.pattern.is_some() { read(case).unwrap_or_default() } else { read(case)? };
        match positions.into_iter().map(|it| search.value(&it).map(|value| (it, value))).collect() {
            Ok(case) => done.push(case),
            Err(error) if error.is::<TooLarge>() => {
                let error = advised(&search, error, "; try a smaller range");
                let case = case.split_whitespace().join(" ");
                too_large = Some(error.context(format!("the table stops before {case:?}")));
                break;
            }
            Err(error) => return Err(error),
        }
    }
    Ok(Solved { cases: done, has_values: search.has_values(), too_large })
}

impl Solved {
    fn print(&self, ranges: &[Numbers], only_lost: bool, out: &mut dyn Write) -> Result<()> {
        if only_lost {
            return self.lost(ranges, out);
        }
        match ranges {
            [numbers] => self.row(numbers, out),
            [rows, columns] => self.grid(rows, columns, out),
            _ => self.list(out),
        }
    }

    fn cells(&self) -> Vec<Cell> {
        let shown = |value: Value| if self.has_values { value } else { value.outcome() };
        self.cases.iter().map(|case| Some(shown(case.first()?.1))).collect()
    }

    fn positions(&self) -> impl Iterator<Item = &(Position, Value)> {
        self.cases.iter().flatten()
    }

    /// Returns the line that explains the table's symbols, followed by the text `then`. The text
    /// `gaps` is added if some case cannot occur.
    fn legend(&self, then: &str, gaps: &str) -> String {
        let marks = if self.has_values {
            "Grundy values; [0] is lost"
        } else if self.positions().any(|&(_, value)| value == Value::Drawn) {
            ". is won, D is drawn and [L] is lost"
        } else {
            ". is won and [L] is lost"
        };
        let gaps = if self.cases.iter().any(Vec::is_empty) { gaps } else { "" };
        format!("{marks} for the player to move.{then}{gaps}")
    }

    fn row(&self, numbers: &Numbers, out: &mut dyn Write) -> Result<()> {
        writeln!(out, "{}", self.legend("", DASH))?;
        let values = self.cells();
        let numbers = numbers.clone().take(values.len()).collect_vec();
        let cells = Cells::new(self.has_values, &values, &numbers);
        for (numbers, values) in numbers.chunks(ROW_WIDTH).zip(values.chunks(ROW_WIDTH)) {
            writeln!(out, "\nn {}\n  {}", cells.labels(numbers), cells.values(values))?;
        }
        Ok(match apparent_period(&values) {
            Some((start, period)) => {
                writeln!(out, "\nApparent period {period} from n = {}.", numbers[start])
            }
            None => writeln!(out, "\nNo apparent period in this range."),
        }?)
    }

    fn grid(&self, rows: &Numbers, columns: &Numbers, out: &mut dyn Write) -> Result<()> {
        writeln!(out, "{}\n", self.legend(" The first number runs down.", DASH))?;
        let values = self.cells();
        let rows = rows.clone().collect_vec();
        let columns = columns.clone().collect_vec();
        let cells = Cells::new(self.has_values, &values, &columns);
        let margin = widest(&rows);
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
        Ok(())
    }

    fn list(&self, out: &mut dyn Write) -> Result<()> {
        let gaps = self.cases.iter().filter(|case| case.is_empty()).count();
        let gaps = format!(" Cases that cannot occur are left out: {gaps}.");
        writeln!(out, "{}\n", self.legend("", &gaps))?;
        let heading = if self.has_values { "value" } else { "result" };
        let cells = Cells { has_values: self.has_values, width: heading.len() };
        writeln!(out, "{LABEL}{heading}  position{LABEL:#}")?;
        for (position, value) in self.positions() {
            writeln!(out, "{}", beside(&[&cells.value(Some(*value)), " ", &position.show()]))?;
        }
        Ok(())
    }

    /// Lists the lost positions. A pattern's cases are shown by their numbers, many on a line. Any
    /// other position gets a line of its own.
    fn lost(&self, ranges: &[Numbers], out: &mut dyn Write) -> Result<()> {
        let lost = self.positions().filter(|&&(_, value)| value == LOST).collect_vec();
        let all = self.positions().count();
        writeln!(out, "Lost for the player to move: {} of {all} positions.", lost.len())?;
        if ranges.is_empty() {
            return Ok(lost
                .iter()
                .try_for_each(|(position, _)| writeln!(out, "{}", position.show()))?);
        }
        let cases = ranges.iter().cloned().multi_cartesian_product().zip(self.cells());
        let mut line = String::new();
        for (numbers, _) in cases.filter(|&(_, cell)| cell == Some(LOST)) {
            let item = match numbers[..] {
                [number] => format!("{number} "),
                _ => format!("({}) ", numbers.iter().format(" ")),
            };
            if line.len() + item.len() > LINE_WIDTH + 1 {
                writeln!(out, "{}", std::mem::take(&mut line).trim_end())?;
            }
            line += &item;
        }
        Ok(writeln!(out, "{}", line.trim_end())?)
    }
}

fn widest(numbers: &[i128]) -> usize {
    numbers.iter().map(|number| number.to_string().len()).max().unwrap_or(0)
}

/// The layout of a table's cells. All have one width, with room on both sides for the brackets that
/// mark a lost position.
struct Cells {
    has_values: bool,
    width: usize,
}

impl Cells {
    fn new(has_values: bool, values: &[Cell], labels: &[i128]) -> Self {
        let number =
            |cell: &Cell| if let Some(Value::Of(value)) = *cell { value.into() } else { 0 };
        let largest: i128 = values.iter().map(number).max().unwrap_or(0);
        Self { has_values, width: widest(labels).max(widest(&[largest])).max(2) }
    }

    fn labels(&self, labels: &[i128]) -> String {
        let line = labels.iter().map(|label| format!("{label:0$}", self.width)).join(" ");
        format!("{LABEL}{line}{LABEL:#}")
    }

    fn values(&self, values: &[Cell]) -> String {
        values.iter().map(|&value| self.value(value)).join("").trim_end().to_owned()
    }

    fn value(&self, value: Cell) -> String {
        let width = self.width;
        match (value, self.has_values) {
            (Some(LOST), true) => format!("{RED}{:>1$}{RED:#}", "[0]", width + 1),
            (Some(LOST), false) => format!("{RED}{:>1$}{RED:#}", "[L]", width + 1),
            (Some(Value::Of(value)), true) => format!("{value:width$} "),
            (Some(Value::Of(_)), false) => format!("{:>width$} ", "."),
            (Some(Value::Drawn), _) => format!("{:>width$} ", "D"),
            (None, _) => format!("{:>width$} ", "-"),
        }
    }
}
