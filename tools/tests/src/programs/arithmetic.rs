//! Prints what many operations make of each pair, for the native binary and the C to agree on.

use poj_games::judge::{Int, Judge};
use proconio::input;
use std::collections::{BTreeMap, BinaryHeap};
use std::hint::black_box;

const NUMBER: Int<i64> = Int("a number", i64::MIN..=i64::MAX);

macro_rules! results {
    ($a:expr, $b:expr, $($kind:ty)*) => {
        [$({
            let (a, b, count) = ($a as $kind, $b as $kind, $b as u32);
            let operations: [fn($kind, $kind) -> Option<$kind>; 6] = [
                <$kind>::checked_add,
                <$kind>::checked_mul,
                <$kind>::checked_div,
                <$kind>::checked_rem,
                |a, b| (b != 0).then(|| a.wrapping_rem(b) ^ a.wrapping_div(b)),
                |a, b| Some(a.wrapping_mul(b).wrapping_sub(a / 7) ^ (b % 10)),
            ];
            let called = black_box(operations).map(|operation| operation(a, b));
            let shifted = [a.wrapping_shl(count), a.wrapping_shr(count)];
            let rotated = [a.rotate_left(count), a.rotate_right(count), a.swap_bytes()];
            let bits = [a.leading_zeros(), a.trailing_zeros(), a.count_ones()];
            format!("{:?} {}", (called, shifted, rotated, bits, a.cmp(&b)), black_box(a) as i128)
        }),*]
    };
}

fn main() {
    let mut judge = Judge::open();
    let (mut kept, mut tree, mut heap) = (Vec::new(), BTreeMap::new(), BinaryHeap::new());
    while judge.has_input() {
        input! { from &mut judge, a: with NUMBER, b: with NUMBER }
        judge.answer(results!(a, b, i8 u8 i16 u16 i32 u32 i64 u64 i128 u128).join("\n"));
        // Floats, on values that x87 and SSE round alike.
        let (x, y) = (f64::from(a as i16), b as i8 as f32 / 4.0);
        let floats = [
            (x * x).sqrt(),
            (-x / 8.0).floor(),
            f64::from(y.ceil() + y.abs()),
            (x / 8.0).trunc(),
            (x / 2.0).round_ties_even(),
        ];
        let floats = floats.map(|float| float.max(2.0) + float.min(-1.0));
        let casts = (
            (x * 1e9) as i32,
            (x * 1e9) as u32,
            (x * 2f64.powi(55)) as i64,
            x as u64,
            x < y.into(),
        );
        judge.answer(format!("{:?} {casts:?}", floats.map(|float| (float * 4.0) as i64)));
        // Memory grows, and moves, while it is in use.
        kept.extend(vec![a ^ b; 5000]);
        *tree.entry(a % 100).or_insert(0u32) += 1;
        heap.push(b);
    }
    kept.sort();
    let hash = kept.iter().fold(0i64, |hash, &x| hash.wrapping_mul(31).wrapping_add(x));
    judge.answer(format!("{hash} {tree:?} {:?}", heap.into_sorted_vec()));
}
