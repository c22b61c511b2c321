//! Reads each word as a float, and prints it in every way.

macro_rules! print_all {
    ($float:ident, $word:expr, $places:expr) => {
        match ($word.parse::<$float>(), $places) {
            (Ok(x), places) => {
                println!("{:x} {x:?} {x:.places$}", x.to_bits());
                // A number with hundreds of digits takes long.
                if !x.is_normal() || f64::from(x.abs()).max(1.0 / f64::from(x.abs())) < 1e40 {
                    println!("{x} {x:e} {x:.places$E} {:?} {}", [x], x.to_string());
                    println!("{x:+09.2} {x:*^+12.1?} {x:<7.0}|{x:7.1}");
                }
            }
            (Err(error), _) => println!("{error}"),
        }
    };
}

fn main() {
    proconio::input! { n: usize, words: [String; n] }
    for (at, word) in words.iter().map(String::as_str).chain([""]).enumerate() {
        let places = if at % 500 == 499 { 1200 } else { at % 23 };
        print_all!(f64, word, places);
        print_all!(f32, word, places);
    }
}
