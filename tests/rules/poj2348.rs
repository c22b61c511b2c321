//! Euclid's Game: lower the larger number by a multiple of the smaller.

use referee::rules::prelude::*;

struct Euclid;
register!(Euclid);

impl Rules for Euclid {
    type Position = (u64, u64);
    const FRAME: Frame = Frame::ClosedBy("0 0");
    const ANSWERS: [&str; 2] = ["Stan wins", "Ollie wins"];
    const CASES: &str = "{1..=100} {1..=100}";
    const TABLE: u64 = 20;
    const TESTED: u64 = 100;

    fn moves(&(a, b): &(u64, u64)) -> impl IntoIterator<Item = (u64, u64)> {
        let multiples = a.max(b).checked_div(a.min(b)).unwrap_or(0);
        (1..=multiples).map(move |k| if a >= b { (a - k * b, b) } else { (a, b - k * a) })
    }

    fn read(input: &mut Tokens) -> Result<Vec<(u64, u64)>> {
        Ok(vec![(input.number(1..)?, input.number(1..)?)])
    }

    fn show((a, b): &(u64, u64)) -> String {
        format!("{a} {b}")
    }

    /// Built from the quotients of Euclid's algorithm: with those small, huge pairs can be searched.
    /// The statement gives no bound, so the numbers stay within 31 bits, where `i64` holds a square.
    fn random() -> impl Strategy<Value = String> {
        (1..=50i32, vec(1..=3i32, 1..=30), 0..2).prop_map(|(gcd, quotients, swap)| {
            let (a, b) = quotients.into_iter().fold((gcd, 0), |(a, b): (i32, i32), q| {
                a.checked_mul(q).and_then(|qa| qa.checked_add(b)).map_or((a, b), |next| (next, a))
            });
            spaced(if swap == 0 { [a, b] } else { [b, a] })
        })
    }
}
