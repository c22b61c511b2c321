//! A fast way to the value of a token of plain digits.

/// The value of 1 to 12 decimal digits. `None` leaves anything else to `str::parse`.
#[inline(always)]
pub fn parse(token: &[u8]) -> Option<u64> {
    // The value of the first 0 to 4 characters. Four are read, and shifting the others out lets
    // leading zeros in. The shift is in 64 bits, since it may be by all 32.
    let leading = |count: usize| {
        let digits = u64::from(four(chunk(token, 0)?)?) << (32 - 8 * count);
        Some(value_of_four(digits as u32))
    };
    match token.len() {
        length @ 8..=12 => {
            Some(leading(length - 8)? * 100_000_000 + value_of_eight(chunk(token, length - 8)?)?)
        }
        length @ 5..=7 => {
            Some(leading(length - 4)? * 10_000 + value_of_four(four(chunk(token, length - 4)?)?))
        }
        1..=4 => token.iter().try_fold(0, |value: u64, byte| {
            let digit = byte.wrapping_sub(b'0');
            (digit < 10).then(|| value * 10 + u64::from(digit))
        }),
        _ => None,
    }
}

/// The `N` bytes from `start` on, if there are so many.
#[inline(always)]
pub fn chunk<const N: usize>(bytes: &[u8], start: usize) -> Option<&[u8; N]> {
    bytes.get(start..)?.get(..N)?.try_into().ok()
}

/// Four characters as digits, one to a byte, the first in the lowest.
#[inline(always)]
fn four(characters: &[u8; 4]) -> Option<u32> {
    let digits = u32::from_le_bytes(*characters) ^ 0x3030_3030;
    // Adding 0x76 sets the top bit of a byte above 9.
    ((digits | digits.wrapping_add(0x7676_7676)) & 0x8080_8080 == 0).then_some(digits)
}

/// Each multiplication joins all neighbours at once: digits into pairs, and then the pairs.
#[inline(always)]
fn value_of_four(digits: u32) -> u64 {
    let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00FF_00FF;
    u64::from(pairs.wrapping_mul((100 << 16) + 1) >> 16)
}

/// The same in a word twice as wide, with one more step.
#[inline(always)]
fn value_of_eight(characters: &[u8; 8]) -> Option<u64> {
    let digits = u64::from_le_bytes(*characters) ^ 0x3030_3030_3030_3030;
    let too_large = (digits | digits.wrapping_add(0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080;
    let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    (too_large == 0).then_some(fours.wrapping_mul((10_000 << 32) + 1) >> 32)
}

#[cfg(test)]
mod tests {
    use super::parse;
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn agrees_with_std_on_digits(token in "[0-9]{1,12}") {
            prop_assert_eq!(parse(token.as_bytes()), token.parse().ok());
        }
    }

    #[test]
    fn declines_every_other_byte_in_every_place() {
        for length in 1..=12 {
            for place in 0..length {
                for byte in (0..=255u8).filter(|byte| !byte.is_ascii_digit()) {
                    let mut token = vec![b'9'; length];
                    token[place] = byte;
                    assert_eq!(parse(&token), None, "{token:?}");
                }
            }
        }
    }

    #[test]
    fn declines_other_lengths() {
        assert_eq!(parse(b""), None);
        assert_eq!(parse(b"1000000000000"), None);
    }
}
