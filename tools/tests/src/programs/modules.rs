//! Crates named from nested modules, from a macro, and through a prelude.

macro_rules! pairs {
    ($range:expr) => {
        itertools::iproduct!($range, $range).collect::<Vec<_>>()
    };
}

mod prelude {
    pub use ::itertools::Itertools as _;
    pub use proconio::input;
}

mod solver {
    use crate::prelude::*;
    use {itertools::Either, poj_games::theory};

    pub fn solve() {
        input! { heaps: [u32] } // Still here: 石 itertools::join
        let side: Either<usize, ()> = Either::Left(heaps.len());
        let sum: u32 = itertools::fold(&heaps, 0, |a, b| a + b);
        let sorted = heaps.iter().sorted().join("-");
        println!("{sorted} {sum} {side:?} {:?} {}", pairs!(1..2), theory::mex([0, 2]));
    }
}

fn main() {
    solver::solve()
}
