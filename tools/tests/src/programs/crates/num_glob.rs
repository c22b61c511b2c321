// Traits that come through a `*` and are never named.
use num::*;
use proconio::*;

#[fastout]
fn main() {
    input! { a: u64, b: u64 }
    println!("{} {} {} {}", a.lcm(&b).max(1), integer::sqrt(a), pow(b, 2), a.is_zero());
}
