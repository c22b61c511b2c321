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

/// The memory limit of most judges.
pub const USUAL_KILOBYTES: u64 = 256 << 10;
const AMPLE_KILOBYTES: u64 = 1 << 20;

/// The limits that `judge.toml` gives. `None` means that the key is left out.
#[derive(Clone, Copy, Default)]
pub struct Limits {
    /// The limit of CPU time.
    pub milliseconds: Option<u64>,
    pub kilobytes: Option<u64>,
}

impl Limits {
    /// The same limits with at least a gigabyte of memory, for a run whose memory is no verdict.
    pub fn with_ample_memory(self) -> Self {
        Self { kilobytes: self.kilobytes.map(|it| it.max(AMPLE_KILOBYTES)), ..self }
    }

    /// The bytes of stack on a judge that limits the stack only by the memory.
    pub fn stack(self) -> u64 {
        self.kilobytes.unwrap_or(USUAL_KILOBYTES) << 10
    }
}

/// Reads the value of `time_limit`. `text` is `None` if the value is not a string.
pub(crate) fn milliseconds(text: Option<&str>) -> Result<u64> {
    amount(text, &TIME_UNITS).context(
        "`time_limit` is a positive number and its unit, in quotes, such as \"2 s\" or \"1000 ms\"",
    )
}

/// Reads the value of `memory_limit`. `text` is `None` if the value is not a string.
pub(crate) fn kilobytes(text: Option<&str>) -> Result<u64> {
    amount(text, &MEMORY_UNITS).context(
        "`memory_limit` is a positive number and its unit, in quotes, such as \"256 MB\" or \
         \"65536 KB\"",
    )
}

fn amount(text: Option<&str>, units: &[Unit]) -> Option<u64> {
    let text = text?.trim().to_lowercase();
    let (number, name) = text.split_at(text.find(char::is_alphabetic)?);
    let (_, size) = units.iter().find(|(names, _)| names.split(' ').any(|it| it == name))?;
    let amount = (number.trim().parse::<f64>().ok()? * size).round();
    (1.0..1e12).contains(&amount).then_some(amount as u64)
}
