use rustc_hash::{FxHashMap, FxHashSet};

fn main() {
    proconio::input! { words: [String] }
    let mut counts: FxHashMap<&str, u32> = FxHashMap::default();
    words.iter().for_each(|word| *counts.entry(word).or_default() += 1);
    let lengths: FxHashSet<usize> = words.iter().map(String::len).collect();
    println!("{} {}", counts["a"], lengths.len());
}
