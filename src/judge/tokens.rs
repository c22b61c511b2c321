//! Text to tokens, counting lines. Holds one chunk and one token, however long the input is.

use super::decode::{Bytes, Decoder, Fault};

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
    #[inline(always)]
    pub fn skip_blanks(&mut self) -> Result<bool, Fault> {
        // Nearly always the token starts right here, or after one space or line feed.
        match self.text.as_bytes()[self.at..] {
            [b'!'..=b'~', ..] => {}
            [blank @ (b' ' | b'\n'), b'!'..=b'~', ..] => {
                self.line += u64::from(blank == b'\n');
                self.at += 1;
            }
            _ => return self.skip_any_blanks(),
        }
        Ok(true)
    }

    /// Takes the token that `skip_blanks` found.
    #[inline(always)]
    pub fn take(&mut self) -> Result<&str, Fault> {
        let rest = &self.text.as_bytes()[self.at..];
        let mut length = printable_prefix(rest);
        if !matches!(rest.get(length), Some(b' ' | b'\n' | b'\r')) {
            length = self.measure_any_token()?;
        }
        self.at += length;
        Ok(&self.text[self.at - length..self.at])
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

    /// The length of a token that may hold any character and run on into later chunks.
    #[cold]
    fn measure_any_token(&mut self) -> Result<usize, Fault> {
        let mut length = 0;
        while length <= LONGEST_TOKEN {
            match self.text[self.at + length..].chars().next() {
                Some(character) if !is_blank(character) => length += character.len_utf8(),
                None if self.refill()? => {}
                _ => return Ok(length),
            }
        }
        Err(Fault::LongToken)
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

/// Counts leading bytes in `'!'..=0x7F`, eight at a time. Never looks at a last, partial group.
#[inline(always)]
fn printable_prefix(bytes: &[u8]) -> usize {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let mut length = 0;
    while let Some(&group) = bytes[length..].first_chunk::<8>() {
        let word = u64::from_le_bytes(group);
        // A byte's top bit is set already from 0x80 up, and by the subtraction below '!'.
        let stops = (word | word.wrapping_sub(0x21 * EACH_BYTE)) & (0x80 * EACH_BYTE);
        if stops != 0 {
            return length + stops.trailing_zeros() as usize / 8;
        }
        length += 8;
    }
    length
}

#[cfg(test)]
mod tests;
