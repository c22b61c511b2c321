//! Sorts and selects among equal items, in short and long slices. It also counts comparisons.

use std::cell::Cell;

fn main() {
    proconio::input! { n: usize, numbers: [u64; n] }
    let comparisons = Cell::new(0);
    let key = |item: &(u8, u32)| {
        comparisons.set(comparisons.get() + 1);
        item.0
    };
    let show = |items: &[(u8, u32)]| {
        let hash = |sum: u32, item: &(u8, u32)| sum.wrapping_mul(31).wrapping_add(item.1);
        println!("{}", items.iter().fold(0, hash));
    };
    for length in (1..n.min(40)).chain([n]).filter(|&length| length > 0) {
        for kinds in [1, 3, 200] {
            let keys = numbers[..length].iter().map(|number| (number % kinds) as u8);
            let items: Vec<(u8, u32)> = keys.zip(0..).collect();
            let mut sorted = items.clone();
            sorted.sort_unstable_by_key(key);
            show(&sorted);

            let mut selected = items.clone();
            comparisons.set(0);
            selected.select_nth_unstable_by_key(length / 2, key);
            println!("selected in linear time: {}", comparisons.get() < 40 * length);
            show(&selected);

            let mut stable = items;
            stable.sort_by_key(key);
            show(&stable);
            comparisons.set(0);
            stable.sort_by_key(key);
            println!("sorted again in linear time: {}", comparisons.get() < 4 * length);
        }
    }
}
