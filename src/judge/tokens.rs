//! Text to tokens, counting lines. Holds one chunk and one token, however long the input is.

use super::decode::{Bytes, Decoder, Fault};
use super::digits::chunk;
use std::ops::Range;

const LONGEST_TOKEN: usize = 1 << 20;
const BYTE_ORDER_MARK: char = '\u{feff}';
const CTRL_Z: char = '\u{1a}';

pub struct Tokens<B> {
    decoder: Decoder<B>,
    text: String,
    /// Where the unread part of `text` starts.
    at: usize,
    line: u64,
}

impl<B: Bytes> Tokens<B> {
    pub fn new(bytes: B) -> Self {
        Self { decoder: Decoder::new(bytes), text: String::new(), at: 0, line: 1 }
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    /// Moves to the start of the next token, if there is one.
    #[inline]
    pub fn skip_blanks(&mut self) -> Result<bool, Fault> {
        match self.text.as_bytes().get(self.at) {
            Some(b'!'..=b'~') => Ok(true),
            _ => self.skip_any_blanks(),
        }
    }

    /// Takes the usual token, and the blank after it: up to 15 ASCII characters that start right
    /// here and end in a space, LF or CRLF. `None` leaves anything else to `take`.
    #[inline(always)]
    pub fn take_usual(&mut self) -> Option<Range<usize>> {
        let start = self.at;
        let window: &[u8; 17] = chunk(&self.text.as_bytes()[start..], 0)?;
        let length = match first_unprintable(chunk(window, 0)?) {
            Some(0) => return None,
            Some(length) => length,
            None => 8 + first_unprintable(chunk(window, 8)?)?,
        };
        match window[length..] {
            [b' ', ..] => {}
            [b'\n', ..] => self.line += 1,
            [b'\r', b'\n', ..] => (self.at, self.line) = (self.at + 1, self.line + 1),
            _ => return None,
        }
        self.at += length + 1;
        Some(start..start + length)
    }

    /// Takes the token that `skip_blanks` found. It may hold any character, and run on into later
    /// chunks.
    pub fn take(&mut self) -> Result<Range<usize>, Fault> {
        if let Some(token) = self.take_usual() {
            return Ok(token);
        }
        let mut length = 0;
        loop {
            if length > LONGEST_TOKEN {
                return Err(Fault::LongToken);
            }
            match self.text[self.at + length..].chars().next() {
                Some(character) if !is_blank(character) => length += character.len_utf8(),
                None if self.refill()? => {}
                _ => break,
            }
        }
        self.at += length;
        Ok(self.at - length..self.at)
    }

    /// The text of the token just taken.
    #[inline]
    pub fn text(&self, token: Range<usize>) -> &str {
        // With two cuts, the compiler drops the checks that `take_usual` has already made.
        &self.text[token.start..][..token.end - token.start]
    }

    /// Whether more than blanks is left of what has been read. Reads nothing.
    pub fn holds_text(&mut self) -> bool {
        self.skip_held_blanks(&mut ' ') || self.decoder.has_fault()
    }

    #[inline(never)]
    fn skip_any_blanks(&mut self) -> Result<bool, Fault> {
        let mut previous = ' ';
        while !self.skip_held_blanks(&mut previous) {
            if !self.refill()? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// `previous` remembers a CR from one chunk to the next, so that CRLF ends one line, not two.
    fn skip_held_blanks(&mut self, previous: &mut char) -> bool {
        for character in self.text[self.at..].chars() {
            if !is_blank(character) && character != BYTE_ORDER_MARK {
                return true;
            }
            self.line += u64::from(character == '\r' || (character == '\n' && *previous != '\r'));
            self.at += character.len_utf8();
            *previous = character;
        }
        false
    }

    fn refill(&mut self) -> Result<bool, Fault> {
        self.text.drain(..self.at);
        self.at = 0;
        self.decoder.append_to(&mut self.text)
    }
}

fn is_blank(character: char) -> bool {
    // These are the characters of `is_whitespace`, which would add a table and its licence to C files.
    matches!(
        character,
        ' ' | '\t'..='\r' | CTRL_Z | '\u{85}' | '\u{a0}' | '\u{1680}' | '\u{2000}'..='\u{200a}'
            | '\u{2028}' | '\u{2029}' | '\u{202f}' | '\u{205f}' | '\u{3000}'
    )
}

/// The index of the first byte that is not in `'!'..=0x7F`, found for all eight at once. The bytes
/// must be the start of valid UTF-8.
#[inline]
fn first_unprintable(bytes: &[u8; 8]) -> Option<usize> {
    // Subtracting '!' sets the top bit of a lower byte. A character beyond ASCII starts with 0xC2
    // or more, so its top bit stays set.
    let lowered = u64::from_le_bytes(*bytes).wrapping_sub(0x2121_2121_2121_2121);
    let top_bits = lowered & 0x8080_8080_8080_8080;
    (top_bits != 0).then(|| top_bits.trailing_zeros() as usize / 8)
}

#[cfg(test)]
mod tests;
