//! A fast way to the value of a token of plain digits.

/// The value of 1 to 16 decimal digits. `None` leaves anything else to `str::parse`.
#[inline(always)]
pub fn parse(token: &[u8]) -> Option<u64> {
    match (token.first_chunk::<8>(), token.last_chunk::<8>()) {
        (Some(&first), Some(&last)) if token.len() <= 16 => {
            // The two groups overlap. Shifting the shared digits out of the first lets zeros in.
            let shared_bits = 8 * (16 - token.len() as u32);
            let high = digits(first)?.checked_shl(shared_bits).unwrap_or(0);
            Some(value(high) * 100_000_000 + value(digits(last)?))
        }
        (None, _) if !token.is_empty() => token.iter().try_fold(0, |value: u64, byte| {
            let digit = byte.wrapping_sub(b'0');
            (digit < 10).then(|| value * 10 + u64::from(digit))
        }),
        _ => None,
    }
}

/// Eight characters as eight digits, one to a byte, the first in the lowest.
#[inline(always)]
fn digits(group: [u8; 8]) -> Option<u64> {
    let digits = u64::from_le_bytes(group) ^ 0x3030_3030_3030_3030;
    // Adding 0x76 sets the top bit of a byte above 9.
    let too_large = (digits | digits.wrapping_add(0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080;
    (too_large == 0).then_some(digits)
}

/// Joins neighbours three times: eight digits, four pairs, two fours, one number.
#[inline(always)]
fn value(digits: u64) -> u64 {
    let pairs = (digits * 10 + (digits >> 8)) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_FFFF_0000_FFFF;
    (fours & 0xFFFF) * 10_000 + (fours >> 32)
}

#[cfg(test)]
mod tests {
    use super::parse;
    use proptest::prelude::*;

    proptest! {
        #[test]
        fn agrees_with_std_on_digits(token in "[0-9]{1,16}") {
            prop_assert_eq!(parse(token.as_bytes()), token.parse().ok());
        }
    }

    #[test]
    fn declines_every_other_byte_in_every_place() {
        for length in 1..=16 {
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
        assert_eq!(parse(b"10000000000000000"), None);
    }
}
