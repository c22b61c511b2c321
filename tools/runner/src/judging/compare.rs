//! Comparing an output with the expected one. The comparison works on bytes, as a judge's does.

use itertools::{Either, EitherOrBoth, Itertools};

/// The settings of a comparison. CRLF and LF are always the same.
#[derive(Clone, Copy, Default)]
pub struct Comparison {
    /// Whether the comparison includes spaces at the end of a line and blank lines at the end of
    /// the output. A judge ignores both.
    pub exact: bool,
    /// How far a number may be from the expected one, unless both are whole numbers. With a
    /// tolerance, lines are compared word by word.
    pub tolerance: Option<f64>,
    pub ignore_case: bool,
    /// Whether only the words count. Each word is then compared as if it had a line of its own.
    pub ignore_whitespace: bool,
}

/// A line that differs. The n-th expected line is always compared with the n-th printed line.
pub struct Difference<'a> {
    pub line: usize,
    /// The expected line and the index of its first byte that differs, or `None` if the expected
    /// output has no such line. The field `printed` holds the same for the program's output.
    pub expected: Option<(&'a [u8], usize)>,
    pub printed: Option<(&'a [u8], usize)>,
}

impl Comparison {
    pub fn accepts(self, expected: &[u8], printed: &[u8]) -> bool {
        expected == printed || self.differences(expected, printed).next().is_none()
    }

    pub fn differences<'a>(
        self,
        expected: &'a [u8],
        printed: &'a [u8],
    ) -> impl Iterator<Item = Difference<'a>> {
        let pairs = self.lines(expected).zip_longest(self.lines(printed));
        (1..).zip(pairs).filter_map(move |(line, pair)| {
            let (left, right) = match pair {
                EitherOrBoth::Both(expected, printed) => self.first_fault(expected, printed)?,
                _ => (0, 0),
            };
            let (expected, printed) =
                pair.map_any(|it| (it, left), |it| (it, right)).left_and_right();
            Some(Difference { line, expected, printed })
        })
    }

    fn lines(self, text: &[u8]) -> impl Iterator<Item = &[u8]> {
        if self.ignore_whitespace {
            return Either::Left(words(text));
        }
        let trimmed = move |text| if self.exact { text } else { without_last_blanks(text) };
        let text = trimmed(text);
        let lines = (!text.is_empty()).then(|| text.split(|&byte| byte == b'\n'));
        let lines = lines.into_iter().flatten();
        Either::Right(lines.map(move |it| trimmed(it.strip_suffix(b"\r").unwrap_or(it))))
    }

    fn first_fault(self, expected: &[u8], printed: &[u8]) -> Option<(usize, usize)> {
        let is_same =
            |a: &[u8], b: &[u8]| a == b || (self.ignore_case && a.eq_ignore_ascii_case(b));
        if is_same(expected, printed) {
            return None;
        }
        let Some(tolerance) = self.tolerance else {
            let pairs = expected.chunks(1).zip(printed.chunks(1));
            let at = pairs.take_while(|(a, b)| is_same(a, b)).count();
            return Some((at, at));
        };
        let mut pairs =
            words(expected).zip_longest(words(printed)).map(EitherOrBoth::left_and_right);
        let (left, right) = pairs.find(|(a, b)| {
            !a.zip(*b).is_some_and(|(a, b)| is_same(a, b) || is_close(a, b, tolerance))
        })?;
        let start = |line: &[u8], word: Option<&[u8]>| {
            word.map_or(line.len(), |word| word.as_ptr().addr() - line.as_ptr().addr())
        };
        Some((start(expected, left), start(printed, right)))
    }
}

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(is_blank).filter(|word| !word.is_empty())
}

/// Whether a number is wrong only because it is whole, and so is the expected number.
pub fn differs_in_a_whole_number(how: Comparison, expected: &[u8], printed: &[u8]) -> bool {
    how.tolerance.is_some_and(|tolerance| {
        words(expected).zip(words(printed)).any(|(a, b)| {
            !is_close(a, b, tolerance) && is_close(&[a, b".0"].concat(), b, tolerance)
        })
    })
}

/// Returns whether a whole number is negative, and its digits. The digits stay text, since a number
/// may be too long for any integer type.
fn whole_number(word: &[u8]) -> Option<(bool, &str)> {
    let word = str::from_utf8(word).ok()?;
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    let is_whole = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    let digits = digits.trim_start_matches('0');
    is_whole.then_some((word.starts_with('-') && !digits.is_empty(), digits))
}

/// Returns whether two words are numbers that differ by at most `tolerance`.
fn is_close(expected: &[u8], printed: &[u8], tolerance: f64) -> bool {
    if let (Some(expected), Some(printed)) = (whole_number(expected), whole_number(printed)) {
        return expected == printed;
    }
    // The 1e-15 allows for the error of reading the two decimals as floats.
    error_of(expected, printed).is_some_and(|error| error <= tolerance + 1e-15)
}

/// Returns the error of a printed number. As in testlib, it is absolute if the expected number is
/// between -1 and 1, and relative otherwise. A word such as `INF` or `nan` counts as text, although
/// Rust can parse it as a number.
pub fn error_of(expected: &[u8], printed: &[u8]) -> Option<f64> {
    let number = |word: &[u8]| {
        str::from_utf8(word).ok()?.parse::<f64>().ok().filter(|number| number.is_finite())
    };
    let expected = number(expected)?;
    Some((number(printed)? - expected).abs() / expected.abs().max(1.0))
}

fn without_last_blanks(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|byte| !is_blank(byte)).map_or(0, |last| last + 1)]
}

fn is_blank(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\r' | b'\n')
}
