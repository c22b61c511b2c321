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
    #[inline]
    pub fn take_usual(&mut self) -> Option<Range<usize>> {
        let start = self.at;
        let window: &[u8; 16] = chunk(self.text.as_bytes(), start)?;
        let mut length = printable_prefix(*chunk(window, 0)?);
        if length == 8 {
            length += printable_prefix(*chunk(window, 8)?);
        }
        let (blank, lines) = match window[length..] {
            _ if length == 0 => return None,
            [b' ', ..] => (1, 0),
            [b'\n', ..] => (1, 1),
            [b'\r', b'\n', ..] => (2, 1),
            _ => return None,
        };
        self.at += length + blank;
        self.line += lines;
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
            match self.text[self.at + length..].chars().next() {
                _ if length > LONGEST_TOKEN => return Err(Fault::LongToken),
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
    pub fn text(&self, token: Range<usize>) -> Option<&str> {
        self.text.get(token)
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
    character.is_whitespace() || character == CTRL_Z
}

/// Counts the leading bytes that are in `'!'..=0x7F`, all eight at once.
#[inline]
fn printable_prefix(bytes: [u8; 8]) -> usize {
    let word = u64::from_le_bytes(bytes);
    // A byte's top bit is set already from 0x80 up, and by the subtraction below '!'.
    let stops = (word | word.wrapping_sub(0x2121_2121_2121_2121)) & 0x8080_8080_8080_8080;
    stops.trailing_zeros() as usize / 8
}

#[cfg(test)]
mod tests;
