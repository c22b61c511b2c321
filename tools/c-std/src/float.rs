//! Reads and prints floats with code that adds few bytes to the C file. The tables that `core` uses
//! for this would add 45 KB. The C runtime converts the digits, and this module handles the sign.

use crate::pad;
use crate::replacements::replace;
use core::fmt::{self, Debug, Display, Formatter, LowerExp, UpperExp};
use core::mem::{size_of, transmute_copy, MaybeUninit};
use core::num::ParseFloatError;
use core::str::FromStr;

/// The length of the longest printed float: 309 digits or an exponent, a point, and as many places
/// as the greatest precision asks for.
const LONGEST: usize = 320 + u16::MAX as usize;

/// Tells the translator to replace the functions of `core` that read and print a `T`, by passing
/// each of them to `replace` together with its replacement.
#[inline(always)]
pub fn replacements<T: Float>() {
    type Show<T> = fn(&T, &mut Formatter) -> fmt::Result;
    replace::<Show<T>>(Display::fmt, |value, out| show(*value, out, 0, 0));
    replace::<Show<T>>(LowerExp::fmt, |value, out| show(*value, out, 0, b'e'));
    replace::<Show<T>>(UpperExp::fmt, |value, out| show(*value, out, 0, b'E'));
    replace::<Show<T>>(Debug::fmt, |value, out| match out.precision() {
        None if value.is_extreme() => show(*value, out, 0, b'e'),
        _ => show(*value, out, 1, 0),
    });
    if size_of::<ParseFloatError>() == 1 {
        replace::<fn(&str) -> Result<T, ParseFloatError>>(T::from_str, parse);
    }
}

pub trait Float:
    Copy + Debug + Display + LowerExp + UpperExp + FromStr<Err = ParseFloatError>
{
    const FRACTION: u32;
    const SIGN: u64;
    fn bits(self) -> u64;
    fn of(bits: u64) -> Self;
    /// Whether `{:?}` prints this value with an exponent.
    fn is_extreme(self) -> bool;
}

macro_rules! floats {
    ($($float:ident $bits:ident)*) => {$(
        impl Float for $float {
            const FRACTION: u32 = $float::MANTISSA_DIGITS - 1;
            const SIGN: u64 = 1 << ($bits::BITS - 1);

            fn bits(self) -> u64 {
                self.to_bits().into()
            }

            fn of(bits: u64) -> Self {
                Self::from_bits(bits as $bits)
            }

            fn is_extreme(self) -> bool {
                self != 0.0 && !(1e-4..1e16).contains(&self.abs())
            }
        }
    )*};
}

floats!(f32 u32 f64 u64);

fn parse<T: Float>(text: &str) -> Result<T, ParseFloatError> {
    let (sign, rest) = match text.as_bytes() {
        [sign @ (b'-' | b'+'), rest @ ..] => (*sign, rest),
        rest => (b'+', rest),
    };
    // SAFETY: the C runtime's `parse` only reads the slice.
    match unsafe { crate::parse(rest.as_ptr(), rest.len(), T::FRACTION) } {
        // SAFETY: the error type has one byte, which chooses its message: 0 for an empty text, and
        // 1 for an invalid one.
        u64::MAX => Err(unsafe { transmute_copy(&!text.is_empty()) }),
        bits => Ok(T::of(if sign == b'-' { bits | T::SIGN } else { bits })),
    }
}

/// Prints a float. If the format has no precision, this prints the fewest digits that read back as
/// the same value, with at least `places` after the point. `letter` is the `e` or `E` of the
/// exponent, or 0 for no exponent.
#[inline(never)]
fn show<T: Float>(value: T, out: &mut Formatter, places: u32, letter: u8) -> fmt::Result {
    let bits = value.bits() & !T::SIGN;
    let infinite = T::SIGN - (1 << T::FRACTION);
    let mut buffer: MaybeUninit<[u8; LONGEST]> = MaybeUninit::uninit();
    let mut text = if bits > infinite { "NaN" } else { "inf" };
    if bits < infinite {
        let start = buffer.as_mut_ptr().cast();
        let precision = out.precision();
        let places = precision.map_or(places, |places| places.min(u16::MAX.into()) as u32);
        // SAFETY: the C runtime's `print` writes only ASCII, and at most `LONGEST` bytes.
        text = unsafe {
            let length =
                crate::print(start, bits, T::FRACTION, places, precision.is_none(), letter);
            core::str::from_utf8_unchecked(core::slice::from_raw_parts(start, length))
        };
    }
    let sign = if bits > infinite { "" } else { pad::sign(out, value.bits() != bits) };
    pad::write(out, sign, "", text, sign.len() + text.len(), true)
}
