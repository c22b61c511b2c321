use superslice::*;

fn main() {
    proconio::input! { bar: u32, mut marks: [u32] }
    let below = marks.lower_bound(&bar);
    marks.next_permutation();
    println!("{below} {marks:?}");
}
