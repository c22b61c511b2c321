//! Names that the crates, or the bundler, use too.

use itertools::Itertools;

mod bundled {
    pub const SOURCE: &str = "mine";
}

mod either {
    pub struct Either(pub u32);
}

mod poj_games {
    pub fn theory() -> &'static str {
        "own"
    }
}

macro_rules! input {
    () => {
        7
    };
}

macro_rules! iproduct {
    ($a:expr) => {
        2 * $a
    };
}

struct Product(u32);

impl Product {
    fn new(tuples: u32) -> Self {
        Self(tuples + 1)
    }
}

fn main() {
    proconio::input! { itertools: u32 }
    let chain = itertools::chain!([2], itertools::chain([3], [1])).sorted().collect_vec();
    let (a, b) = (either::Either(itertools).0, Product::new(itertools).0);
    let (own, mex) = (poj_games::theory(), ::poj_games::theory::mex([]));
    println!("{a} {} {b} {} {chain:?} {} {own} {mex}", bundled::SOURCE, iproduct!(a), input!());
}
