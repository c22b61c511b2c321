// A template with many imports, of which the solution uses one.
#![allow(unused_imports)]
extern crate rand;
#[macro_use]
extern crate maplit;
use ac_library::*;
use itertools::{iproduct, Itertools};
use num::*;
use num_integer::{gcd, Roots};
use petgraph::algo::dijkstra;
use petgraph::graph::{NodeIndex, UnGraph};
use proconio::{fastout, input, marker::*};
#[allow(unused_imports)]
use rand::{prelude::*, Rng as _};
use rustc_hash::FxHashMap;
use std::collections::*;
use superslice::*;

fn main() {
    input! { n: usize, mut marks: [i64; n] }
    marks.sort();
    let range = marks[n - 1].max(0) - marks[0].abs().pow(1);
    marks.fill(range);
    println!("{}", marks[0]);
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_test_uses_big_integers() {
        assert_eq!(num::BigInt::from(2).pow(3), 8.into());
    }
}
