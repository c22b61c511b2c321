//! The style of edition 2015.

#[macro_use]
extern crate itertools;
#[macro_use]
extern crate proconio;
extern crate poj_games as games;

use itertools::Itertools;

mod inner {
    pub fn read() -> (u32, u32) {
        input! { a: u32, b: u32 }
        (a, b)
    }
}

fn main() {
    let (a, b) = inner::read();
    let zipped = izip!([1], [2], [3]).collect_vec();
    println!("{} {zipped:?} {}", iproduct!(0..a, 0..b).count(), games::theory::mex([0, 1]));
}
