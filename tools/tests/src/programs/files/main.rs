//! Modules in files of their own.

mod deep;
#[path = "deep/elsewhere.rs"]
mod square;

fn main() {
    proconio::input! { n: u32 }
    println!("{} {}", deep::list::up_to(n), square::of(n));
}
