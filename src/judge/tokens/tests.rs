//! The streaming reader against a naive one that sees the whole text, wherever the chunks end.

use super::*;
use proptest::prelude::*;

/// Hands out its bytes in pieces of the given sizes, over and over.
struct Pieces(Vec<u8>, std::iter::Cycle<std::vec::IntoIter<usize>>);

impl Bytes for Pieces {
    fn fill(&mut self, buffer: &mut [u8]) -> usize {
        let size = self.1.next().unwrap().min(self.0.len()).min(buffer.len());
        buffer[..size].copy_from_slice(self.0.drain(..size).as_slice());
        size
    }
}

type Numbered = Vec<(u64, String)>;

fn streamed(bytes: &[u8], sizes: Vec<usize>) -> (Numbered, Result<(), Fault>) {
    let mut tokens = Tokens::new(Pieces(bytes.to_vec(), sizes.into_iter().cycle()));
    let mut found = Vec::new();
    let mut read_all = || {
        while tokens.skip_blanks()? {
            let line = tokens.line();
            let token = tokens.take()?;
            found.push((line, tokens.text(token).to_owned()));
        }
        Ok(())
    };
    let end = read_all();
    (found, end)
}

fn naive(text: &str) -> Numbered {
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\x1a', " ");
    let mut found = Vec::new();
    for (number, line) in (1..).zip(text.split('\n')) {
        let words = line.split_whitespace().map(|word| word.trim_start_matches('\u{feff}'));
        found.extend(words.filter(|word| !word.is_empty()).map(|word| (number, word.to_owned())));
    }
    found
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

const TEXT: &str =
    "([0-9]{1,20}[ \n]|\r\n|[ \t\r\n\x0b\x1a\u{85}\u{a0}\u{3000}\u{feff}]|[\0!~\x7fé石😀]){0,40}";

/// A bare `TEXT` as a strategy would be parsed again for every case.
fn texts() -> impl Strategy<Value = String> {
    prop::string::string_regex(TEXT).unwrap()
}

fn sizes() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(prop_oneof![1..4usize, 1..200usize], 1..6)
}

proptest! {
    // The default generator of random numbers is very slow without optimisation.
    #![proptest_config(ProptestConfig {
        rng_algorithm: prop::test_runner::RngAlgorithm::XorShift,
        ..ProptestConfig::with_cases(2000)
    })]

    #[test]
    fn agrees_with_the_naive_reader(text in texts(), sizes in sizes()) {
        let (utf8, expected) = (text.clone().into_bytes(), (naive(&text), Ok(())));
        for bytes in [utf8, utf16(&text, u16::to_le_bytes), utf16(&text, u16::to_be_bytes)] {
            prop_assert_eq!(&streamed(&bytes, sizes.clone()), &expected);
        }
    }

    #[test]
    fn gives_every_token_before_a_fault(text in texts(), more in texts(), sizes in sizes()) {
        let text = text + " ";
        let (wide, tokens) = (utf16(&text, u16::to_le_bytes), naive(&text));
        for (bytes, fault) in [
            ([text.as_bytes(), b"\xC0", more.as_bytes()].concat(), Fault::Utf8),
            ([text.as_bytes(), b"\xE7\x9F"].concat(), Fault::Utf8),
            ([&wide, &b"\x00\xDC1\x00"[..]].concat(), Fault::Utf16),
            ([&wide, &b"\x00\xD81\x00"[..]].concat(), Fault::Utf16),
            ([&wide, &b"\x00\xD8"[..]].concat(), Fault::Utf16),
            ([&wide, &b"1"[..]].concat(), Fault::Utf16),
        ] {
            prop_assert_eq!(streamed(&bytes, sizes.clone()), (tokens.clone(), Err(fault)));
        }
    }
}

/// What `take_usual` takes from the start of `text`, and the line and the place that it moves to.
fn usual(text: &str) -> (Option<Range<usize>>, u64, usize) {
    let padded = format!("{text}{:17}", "");
    let mut tokens = Tokens::new(Pieces(padded.into(), vec![usize::MAX].into_iter().cycle()));
    tokens.refill().unwrap();
    (tokens.take_usual(), tokens.line, tokens.at)
}

#[test]
fn a_usual_token_has_up_to_15_characters_and_takes_its_blank_along() {
    for (blank, line) in [(" ", 1), ("\n", 2), ("\r\n", 2)] {
        for length in 0..=17 {
            let expected = match length {
                1..=15 => (Some(0..length), line, length + blank.len()),
                _ => (None, 1, 0),
            };
            assert_eq!(usual(&("7".repeat(length) + blank)), expected, "{length} {blank:?}");
        }
    }
}

#[test]
fn a_token_with_any_other_character_is_not_usual() {
    // These steps meet every first byte that UTF-8 has.
    let codes = (0..0x800).chain((0x800..0x11_0000).step_by(0x800));
    for character in codes.filter_map(char::from_u32).filter(|it| !" \n".contains(*it)) {
        for before in ["", "1234567", "12345678", "1234567890123"] {
            let is_usual = usual(&format!("{before}{character}7")).0.is_some();
            assert_eq!(is_usual, ('!'..='\x7f').contains(&character), "{before}{character:?}");
        }
    }
}

#[test]
fn full_chunks_may_end_anywhere() {
    let unit = "1234567890 石\u{3000}7\r\n";
    for padding in 0..unit.len() {
        let text = " ".repeat(padding) + &unit.repeat(4000);
        assert_eq!(streamed(text.as_bytes(), vec![usize::MAX]), (naive(&text), Ok(())));
    }
}

#[test]
fn a_token_may_be_one_mebibyte_and_no_more() {
    let end = |length| streamed(("7".repeat(length) + " ").as_bytes(), vec![usize::MAX]).1;
    assert_eq!(end(1 << 20), Ok(()));
    assert_eq!(end((1 << 20) + 1), Err(Fault::LongToken));
}

#[test]
fn half_a_byte_order_mark_is_invalid() {
    assert_eq!(streamed(b"\xFF", vec![1]), (vec![], Err(Fault::Utf8)));
}

#[test]
fn the_blanks_are_unicodes_whitespace_and_ctrl_z() {
    assert!(('\0'..=char::MAX).all(|it| is_blank(it) == (it.is_whitespace() || it == '\x1a')));
}
