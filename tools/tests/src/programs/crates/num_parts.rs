use num_integer::Roots;
use num_traits::{One, Zero};

fn power<T: One + Copy>(base: T, times: u32) -> T {
    (0..times).fold(T::one(), |product, _| product * base)
}

fn main() {
    proconio::input! { a: u64 }
    println!("{} {} {} {}", a.sqrt(), power(a, 2), u8::zero(), num_integer::binomial(a, 2));
}
