use ac_library::{Dsu, ModInt1000000007 as Mint};
use itertools::Itertools;
use num::integer::{gcd, lcm};
use rustc_hash::FxHashSet;
use superslice::Ext;

fn main() {
    proconio::input! { values: [i64] }
    let evens = values.iter().map(|&value| lcm(value, 2)).join(" ");
    let different: FxHashSet<i64> = values.iter().copied().collect();
    println!("{} {evens} {}", values.iter().copied().fold(0, gcd), different.len());
    println!("{} {} {}", values.upper_bound(&3), Mint::new(2).pow(30), Dsu::new(2).size(0));
}
