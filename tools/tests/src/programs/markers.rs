// Plain proconio, as on AtCoder.
use proconio::marker::{Bytes, Chars, Isize1, Usize1};
use proconio::source::once::OnceSource;
use proconio::{input, is_stdin_empty, read_value};

fn main() {
    input! { n: usize, s: Chars, t: Bytes, edges: [(Usize1, Usize1); n], i: Isize1, x: f64 }
    let list = read_value!([u32]);
    input! { word: String }
    input! { from OnceSource::from(word.as_str()), last: u8 }
    println!("{s:?} {t:?} {edges:?} {i} {x} {list:?} {last} {}", is_stdin_empty());
}
