// #[fastout] in macros, and beside the solution's own `writeln!`.
use proconio::*;

macro_rules! entry {
    ($body:block) => {
        #[fastout]
        fn main() $body
    };
}

macro_rules! printer {
    ($name:ident, $($value:expr),*) => {
        #[fastout]
        fn $name(n: u32) {
            println!("{}", [$($value(n).to_string()),*].join(" "));
        }
    };
}

printer!(both, |n| n * n, |n| n + n);

#[fastout]
fn to_a_string(n: u32) {
    use std::fmt::Write;
    let mut buffer = String::new();
    writeln!(buffer, "written {n}").unwrap();
    print!("{} ", buffer.trim());
}

macro_rules! writeln {
    ($n:expr) => {
        format!("own {}", $n)
    };
}

#[fastout]
fn with_its_own(n: u32) {
    println!("{}", writeln!(n));
}

fn first() -> u32 {
    input! { n: u32 }
    println!("{n}");
    n
}

entry!({
    let n = first();
    both(n);
    to_a_string(n);
    with_its_own(n);
    print!("");
});
