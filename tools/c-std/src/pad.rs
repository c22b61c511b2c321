//! Pads strings and numbers, as in `{:>5}`, with code that adds few bytes to the C file.
//!
//! This module replaces `Formatter::pad` and `Formatter::pad_integral` of `core`. Nearly every
//! program contains those two functions, whether or not it pads anything, and together they take
//! about 3 KB.

use core::fmt::{Alignment, Formatter, Result, Write};

/// Replaces [`Formatter::pad`].
pub fn string(out: &mut Formatter, mut text: &str) -> Result {
    let mut characters: usize = 0;
    if out.width().is_some() || out.precision().is_some() {
        for (at, &byte) in text.as_bytes().iter().enumerate() {
            if starts_character(byte) {
                if out.precision() == Some(characters) {
                    // SAFETY: a character starts at `at`.
                    text = unsafe { text.get_unchecked(..at) };
                    break;
                }
                characters += 1;
            }
        }
    }
    write(out, "", "", text, characters, false)
}

/// Replaces [`Formatter::pad_integral`]. `prefix` is `0x` or the like.
pub fn integer(out: &mut Formatter, is_nonnegative: bool, prefix: &str, digits: &str) -> Result {
    let prefix = if out.alternate() { prefix } else { "" };
    let sign = sign(out, !is_nonnegative);
    let characters = prefix.bytes().filter(|&byte| starts_character(byte)).count();
    write(out, sign, prefix, digits, sign.len() + characters + digits.len(), true)
}

pub fn sign(out: &Formatter, is_negative: bool) -> &'static str {
    match (is_negative, out.sign_plus()) {
        (true, _) => "-",
        (false, true) => "+",
        (false, false) => "",
    }
}

/// Writes `sign`, `prefix` and `text`, which have `length` characters together, with their padding.
#[inline(never)]
pub fn write(
    out: &mut Formatter,
    sign: &str,
    prefix: &str,
    text: &str,
    length: usize,
    is_number: bool,
) -> Result {
    let padding = out.width().unwrap_or(0).saturating_sub(length);
    // `before_sign` is the number of fill characters before the sign. `before_text` is the number
    // before the text, and includes those before the sign.
    let (fill, before_sign, before_text) = match (out.align(), is_number) {
        (_, true) if out.sign_aware_zero_pad() => ('0', 0, padding),
        (Some(Alignment::Left), _) | (None, false) => (out.fill(), 0, 0),
        (Some(Alignment::Center), _) => (out.fill(), padding / 2, padding / 2),
        (Some(Alignment::Right), _) | (None, true) => (out.fill(), padding, padding),
    };
    for at in 0.. {
        if at == before_sign && sign.len() + prefix.len() > 0 {
            out.write_str(sign)?;
            out.write_str(prefix)?;
        }
        if at == before_text {
            out.write_str(text)?;
        }
        if at == padding {
            break;
        }
        out.write_char(fill)?;
    }
    Ok(())
}

/// In UTF-8, every later byte of a character starts with the bits 10.
fn starts_character(byte: u8) -> bool {
    byte >> 6 != 0b10
}
