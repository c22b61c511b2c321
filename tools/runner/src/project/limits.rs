//! A problem's limits of time and memory, read as a statement writes them.

use anyhow::{Context, Result};

/// The names of a unit, and its size in milliseconds or kilobytes.
type Unit = (&'static str, f64);

const TIME_UNITS: [Unit; 2] =
    [("ms msec msecs millisecond milliseconds", 1.0), ("s sec secs second seconds", 1000.0)];
/// For judges, a megabyte is 1024 kilobytes, whether they write MB or MiB. The other units are
/// powers of 1024 too.
const MEMORY_UNITS: [Unit; 3] = [
    ("k kb kib kilobyte kilobytes kibibyte kibibytes", 1.0),
    ("m mb mib megabyte megabytes mebibyte mebibytes", 1024.0),
    ("g gb gib gigabyte gigabytes gibibyte gibibytes", 1024.0 * 1024.0),
];

#[derive(Clone, Copy)]
pub struct Limit {
    pub amount: u64,
    /// Whether `judge.toml` leaves the limit out, so that the amount is the usual one.
    pub is_usual: bool,
}

#[derive(Clone, Copy)]
pub struct Limits {
    /// The limit of CPU time.
    pub milliseconds: Limit,
    pub kilobytes: Limit,
}

impl Limits {
    /// The limits that most judges set.
    pub const USUAL: Self = Self::usual(2000, 256 << 10);

    pub const fn usual(milliseconds: u64, kilobytes: u64) -> Self {
        Self {
            milliseconds: Limit { amount: milliseconds, is_usual: true },
            kilobytes: Limit { amount: kilobytes, is_usual: true },
        }
    }

    /// Returns the limits on a judge that has other `usual` limits.
    pub fn or(self, usual: Self) -> Self {
        let choose = |own: Limit, usual: Limit| if own.is_usual { usual } else { own };
        Self {
            milliseconds: choose(self.milliseconds, usual.milliseconds),
            kilobytes: choose(self.kilobytes, usual.kilobytes),
        }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self::USUAL
    }
}

/// Reads the value of `time_limit`. `text` is `None` if the value is not a string.
pub(crate) fn milliseconds(text: Option<&str>) -> Result<Limit> {
    parse(text, &TIME_UNITS).context(
        "`time_limit` is a positive number and its unit, in quotes, such as \"2 s\" or \"1000 ms\"",
    )
}

/// Reads the value of `memory_limit`. `text` is `None` if the value is not a string.
pub(crate) fn kilobytes(text: Option<&str>) -> Result<Limit> {
    parse(text, &MEMORY_UNITS).context(
        "`memory_limit` is a positive number and its unit, in quotes, such as \"256 MB\" or \
         \"65536 KB\"",
    )
}

fn parse(text: Option<&str>, units: &[Unit]) -> Option<Limit> {
    let text = text?.trim().to_lowercase();
    let (number, name) = text.split_at(text.find(char::is_alphabetic)?);
    let (_, size) = units.iter().find(|(names, _)| names.split(' ').any(|it| it == name))?;
    let amount = (number.trim().parse::<f64>().ok()? * size).round();
    (1.0..1e12).contains(&amount).then_some(Limit { amount: amount as u64, is_usual: false })
}
