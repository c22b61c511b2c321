//! Bytes to text, a chunk at a time: UTF-8, or UTF-16 after a byte order mark.

const CHUNK: usize = 1 << 16;

/// Where the bytes come from.
pub trait Bytes {
    /// Fills the start of `buffer` and says how much; 0 means the end.
    fn fill(&mut self, buffer: &mut [u8]) -> usize;
}

/// Why input cannot be split into tokens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Utf8,
    Utf16,
    LongToken,
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

pub struct Decoder<B> {
    bytes: B,
    buffer: Vec<u8>,
    /// How much of `buffer` holds a character that the last chunk cut in two.
    held: usize,
    encoding: Option<Encoding>,
    /// How the text ends, once that is known. A fault waits here until the text before it is used
    /// up: a program that stops at its terminator never meets it.
    end: Option<Result<(), Fault>>,
}

impl<B: Bytes> Decoder<B> {
    pub fn new(bytes: B) -> Self {
        Self { bytes, buffer: vec![0; CHUNK], held: 0, encoding: None, end: None }
    }

    pub fn has_fault(&self) -> bool {
        matches!(self.end, Some(Err(_)))
    }

    /// Appends the next chunk to `text`, or returns `false` at the end of input.
    pub fn append_to(&mut self, text: &mut String) -> Result<bool, Fault> {
        if let Some(end) = self.end {
            return end.map(|()| false);
        }
        let fresh = self.bytes.fill(&mut self.buffer[self.held..]);
        let chunk = &self.buffer[..self.held + fresh];
        let encoding = match (self.encoding, chunk) {
            (Some(known), _) => known,
            (None, [0xFF, 0xFE, ..]) => Encoding::Utf16 { big_endian: false },
            (None, [0xFE, 0xFF, ..]) => Encoding::Utf16 { big_endian: true },
            (None, [0xFE | 0xFF]) if fresh > 0 => {
                self.held = 1;
                return Ok(true);
            }
            (None, _) => Encoding::Utf8,
        };
        self.encoding = Some(encoding);

        let (cut_off, fault) = match encoding {
            Encoding::Utf8 => (utf8(chunk, text), Fault::Utf8),
            Encoding::Utf16 { big_endian } => (utf16(chunk, big_endian, text), Fault::Utf16),
        };
        let filled = chunk.len();
        match (cut_off, fresh) {
            // DOS tools append Ctrl-Z as one byte, even to UTF-16.
            (_, 0) if matches!(chunk, [] | [0x1A]) => self.end = Some(Ok(())),
            (None, _) | (_, 0) => self.end = Some(Err(fault)),
            (Some(held), _) => {
                self.buffer.copy_within(filled - held..filled, 0);
                self.held = held;
            }
        }
        Ok(true)
    }
}

/// Appends what is valid. Returns the length of a cut-off last character, or `None` after an
/// invalid one.
fn utf8(chunk: &[u8], text: &mut String) -> Option<usize> {
    let mut valid = chunk;
    let mut cut_off = Some(0);
    loop {
        match std::str::from_utf8(valid) {
            Ok(valid) => {
                text.push_str(valid);
                return cut_off;
            }
            Err(error) => {
                valid = &chunk[..error.valid_up_to()];
                cut_off = error.error_len().is_none().then_some(chunk.len() - valid.len());
            }
        }
    }
}

/// As [`utf8`].
fn utf16(chunk: &[u8], big_endian: bool, text: &mut String) -> Option<usize> {
    let units = chunk.chunks_exact(2).map(|pair| {
        if big_endian {
            u16::from_be_bytes([pair[0], pair[1]])
        } else {
            u16::from_le_bytes([pair[0], pair[1]])
        }
    });
    let mut rest = chunk.len();
    for decoded in char::decode_utf16(units) {
        match decoded {
            Ok(character) => {
                text.push(character);
                rest -= 2 * character.len_utf16();
            }
            // The first half of a surrogate pair may have its partner in the next chunk.
            Err(error) if rest < 4 && error.unpaired_surrogate() < 0xDC00 => break,
            Err(_) => return None,
        }
    }
    Some(rest)
}
