use ac_library::*;

/// Adds to a range, and asks for the largest in a range.
struct AddMax;

impl MapMonoid for AddMax {
    type M = Max<i64>;
    type F = i64;

    fn identity_map() -> i64 {
        0
    }

    fn mapping(add: &i64, value: &i64) -> i64 {
        add + value
    }

    fn composition(first: &i64, second: &i64) -> i64 {
        first + second
    }
}

fn main() {
    proconio::input! { values: [i64] }
    let least = Segtree::<Min<i64>>::from(values.clone());
    let mut sums = FenwickTree::new(values.len(), 0);
    values.iter().enumerate().for_each(|(at, &value)| sums.add(at, value));
    let mut lazy: LazySegtree<AddMax> = values.into();
    lazy.apply_range(0..2, 10);
    println!("{} {} {}", least.prod(1..), sums.sum(..2), lazy.all_prod());
}
