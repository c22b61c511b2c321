//! A `usize` that holds more than 32 bits: as a heap, a product, a mask and a hash.

use std::collections::{BTreeSet, HashMap};

fn main() {
    proconio::input! { n: usize, heaps: [usize; n] }
    let (mut counts, mut hash) = (HashMap::new(), 0usize);
    for (at, &heap) in heaps.iter().enumerate() {
        let product = heap % 1_000_000_007 * (heaps[at / 2] % 1_000_000_007);
        *counts.entry(1usize << (heap % 64)).or_insert(0isize) -= (heap >> 20) as isize;
        hash = hash.wrapping_mul(0x100_0000_01b3) ^ heap;
        println!("{} {product} {hash} {}", heap % 4, heap.leading_zeros());
    }
    println!("{:?} {}", BTreeSet::from_iter(counts), usize::MAX);
}
