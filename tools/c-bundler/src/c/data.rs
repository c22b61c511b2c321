//! Writes the C statements that initialise the static data. Memory starts as zeros, so the
//! statements write only the bytes that are not zero, and only for data that the program can reach.

use super::module::Module;
use super::prune::Live;
use itertools::Itertools;
use std::collections::HashMap;

/// The most bytes in one string literal. A byte takes up to four characters, so a literal stays
/// within the 509 characters that C89 promises.
const LITERAL_BYTES: usize = 120;
/// The greatest number of zeros in a row inside a literal. After a longer run of zeros, starting
/// another literal gives shorter C text.
const LONGEST_GAP: usize = 8;
/// If at least this many bytes repeat earlier data, as in `[-1; 100_000]`, they are copied and not
/// written again.
const SHORTEST_REPEAT: usize = 64;

pub fn statements(module: &Module, live: &Live) -> String {
    let image = image(module, live);
    let mut first_seen: HashMap<&[u8], usize> = HashMap::new();
    let mut text = String::new();
    let mut pending = 0..0;
    let mut at = 0;
    while let Some(zeros) = image[at..].iter().position(|&byte| byte != 0) {
        at += zeros;
        let window = image.get(at..at + SHORTEST_REPEAT);
        let from = window.map_or(at, |window| *first_seen.entry(window).or_insert(at));
        let copied = if from < at { repeated(&image[at..], &image[from..]) } else { 0 };
        if copied > 0 || pending.len() >= LITERAL_BYTES || at > pending.end + LONGEST_GAP {
            text += &literal(pending.start, &image[pending]);
            pending = at + copied..at + copied;
        }
        if copied > 0 {
            text += &format!("REPEAT({at},{from},{copied});");
        }
        at += copied.max(1);
        pending.end = at;
    }
    text + &literal(pending.start, &image[pending])
}

/// Returns how many bytes at the start of `bytes` should be copied from `earlier`, which starts
/// with the same bytes. Zeros at the end do not count, since the memory has them already.
fn repeated(bytes: &[u8], earlier: &[u8]) -> usize {
    let same = bytes.iter().zip(earlier).take_while(|(a, b)| a == b).count();
    let last = bytes[..same].iter().rposition(|&byte| byte != 0);
    last.filter(|&last| last >= SHORTEST_REPEAT).map_or(0, |last| last + 1)
}

/// The initial contents of memory, with zeros in place of the data that is not live.
fn image(module: &Module, live: &Live) -> Vec<u8> {
    let mut image: Vec<u8> = Vec::new();
    for (segment, &(start, end)) in module.segments.iter().cartesian_product(&live.data) {
        let start = start.max(segment.address) as usize;
        let end = (end as usize).min(segment.address as usize + segment.bytes.len());
        if start < end {
            image.resize(image.len().max(end), 0);
            let bytes = &segment.bytes[start - segment.address as usize..];
            image[start..end].copy_from_slice(&bytes[..end - start]);
        }
    }
    image
}

fn literal(at: usize, bytes: &[u8]) -> String {
    if bytes.is_empty() {
        return String::new();
    }
    let plain = escaped(bytes);
    let packed = escaped(&packed(bytes));
    // The packed form is used only if it is less than half as long, because the file then also
    // needs the function `UNPACK`.
    if 2 * packed.len() < plain.len() {
        return format!("UNPACK({at},\"{packed}\");");
    }
    format!("DATA({at},\"{plain}\",{});", bytes.len())
}

/// Encodes bytes as printable characters of six bits each, with the lowest bits first. This is
/// shorter than escapes for binary data, such as a table of floats.
fn packed(bytes: &[u8]) -> Vec<u8> {
    let bits = bytes.iter().flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1)).collect_vec();
    bits.chunks(6).map(|six| b'#' + six.iter().rfold(0, |value, bit| 2 * value + bit)).collect()
}

fn escaped(bytes: &[u8]) -> String {
    let escape = |(index, &byte): (usize, &u8)| match (byte, bytes.get(index + 1)) {
        // `?` could start a trigraph.
        (b'"' | b'\\' | b'?', _) => format!("\\{}", char::from(byte)),
        (b' '..=b'~', _) => char::from(byte).to_string(),
        (_, Some(b'0'..=b'9')) => format!("\\{byte:03o}"),
        _ => format!("\\{byte:o}"),
    };
    bytes.iter().enumerate().map(escape).collect()
}
