//! Nim multiplication, which with xor for addition makes the nimbers a field.

use std::sync::OnceLock;

/// a ⊗ b: the mex of (a' ⊗ b) ^ (a ⊗ b') ^ (a' ⊗ b') over all a' < a and b' < b.
///
/// ```
/// use poj_games::theory::nim_product;
///
/// assert_eq!(nim_product(2, 2), 3);
/// assert_eq!(nim_product(4, 4), 6);
/// ```
///
/// # Complexity
///
/// Five look-ups in a table of 64 KB, which the first call fills.
pub fn nim_product(a: u16, b: u16) -> u16 {
    static BYTE_PRODUCTS: OnceLock<Vec<u8>> = OnceLock::new();
    by_halves(a.into(), b.into(), 8, BYTE_PRODUCTS.get_or_init(byte_products)) as u16
}

/// The product of a and b at `256 * a + b`. Each pass doubles the bits that the table covers.
fn byte_products() -> Vec<u8> {
    let mut table = vec![0; 256 * 256];
    table[256 + 1] = 1;
    for half in [1, 2, 4] {
        for a in 0..1 << (2 * half) {
            for b in 0..1 << (2 * half) {
                table[256 * a + b] = by_halves(a, b, half, &table) as u8;
            }
        }
    }
    table
}

/// Multiplies numbers of 2 × `half` bits, given a table for numbers of `half` bits.
///
/// Let F = 2^half, where half is a power of 2. Then F ⊗ x is the ordinary product for x < F, and
/// F ⊗ F = F ^ F/2. Write a = a₁F ^ a₀ and b = b₁F ^ b₀, and multiply out:
///
/// ```text
/// a ⊗ b = high × F ^ low,   high = (a₁ ⊗ b₁) ^ (a₁ ⊗ b₀) ^ (a₀ ⊗ b₁)
///                           low  = (a₀ ⊗ b₀) ^ (a₁ ⊗ b₁ ⊗ F/2)
/// ```
#[inline(always)]
fn by_halves(a: usize, b: usize, half: u32, table: &[u8]) -> usize {
    let times = |a: usize, b: usize| usize::from(table[256 * a + b]);
    let f: usize = 1 << half;
    let (a1, a0) = (a / f, a % f);
    let (b1, b0) = (b / f, b % f);
    let high = times(a1, b1) ^ times(a1, b0) ^ times(a0, b1);
    let low = times(a0, b0) ^ times(times(a1, b1), f / 2);
    (high * f) ^ low
}
