// proconio's attributes, `unsafe`, and no newline at the end.
use proconio::derive_readable;
use proconio::marker::{Chars, Usize1};
use proconio::{fastout, input};

#[derive_readable]
struct Edge {
    from: Usize1,
    to: u32,
    label: Chars,
}

#[proconio::derive_readable]
#[derive(Clone, Copy)]
struct Pair(u32, u32);

mod output {
    use proconio::fastout as quick;

    #[cfg_attr(not(test), quick)]
    pub fn show(edges: &[super::Edge]) -> usize {
        for edge in edges {
            println!("{} {} {:?}", edge.from, edge.to, edge.label);
        }
        edges.len()
    }
}

#[fastout]
#[allow(clippy::needless_return)]
fn main() {
    #![allow(non_snake_case)]
    input! { edges: [Edge], pair: Pair }
    let count = output::show(&edges);
    print!("{} ", pair.0 + pair.1);
    if count == 2 {
        print!("{}", unsafe { [10, 20].get_unchecked(count - 1) });
        return;
    }
    println!();
}
