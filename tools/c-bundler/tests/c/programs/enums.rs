//! Integers that share their place with a float, and are signalling NaNs when they are read as one.

#[derive(Clone, Copy)]
enum Number {
    Whole(u64),
    Real(f64),
}

#[inline(never)]
fn halved(number: Number) -> Number {
    match number {
        Number::Real(x) => Number::Real(x * 0.5),
        whole => whole,
    }
}

fn main() {
    proconio::input! { n: usize, words: [u64; n] }
    let signalling = |word: u64| 0x7FF << 52 | word >> 13 | 1;
    let number = |&word: &u64| match word % 3 {
        0 => Number::Real(word as f64),
        _ => Number::Whole(signalling(word)),
    };
    let mut numbers: Vec<Number> = words.iter().map(number).collect();
    let mut floats: Vec<f64> = words.iter().map(|&word| f64::from_bits(signalling(word))).collect();
    for i in 1..n {
        let (last, next) = (floats[i - 1], floats[i]);
        floats[i - 1] = if next + 1.0 > last || words[i] % 2 == 0 { next } else { last };
        numbers[i - 1] = halved(numbers[if words[i] % 5 == 0 { i - 1 } else { i }]);
    }
    for (number, float) in numbers.into_iter().zip(floats) {
        match number {
            Number::Whole(whole) => println!("{whole:x} {:x}", float.to_bits()),
            Number::Real(real) => println!("{real} {:x}", float.to_bits()),
        }
    }
}
