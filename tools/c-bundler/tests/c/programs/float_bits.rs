//! The bits of float arithmetic, on any operands: huge, subnormal, or as problems have them.

macro_rules! print_results {
    ($float:ident, $x:expr, $y:expr, $integer:expr) => {
        let (x, y, integer): ($float, $float, u64) = ($x, $y, $integer);
        // The last bit of a subnormal product or quotient of doubles may differ, so `~` marks it.
        // What is computed from such a result is left out.
        let (product, quotient) = (x * y, x / y);
        let is_rough = |result: $float| size_of::<$float>() == 8 && result.is_subnormal();
        for result in [product, quotient] {
            let mark = if is_rough(result) { "~" } else { "" };
            print!("{mark}{:x} ", if result.is_nan() { 1 } else { result.to_bits() });
        }
        let y = std::hint::black_box(if is_rough(product) || is_rough(quotient) { 1.0 } else { y });
        let sums = [x + y, x - y, x * y / y, x * y + x, x + y - y, x % y, x - 0.1];
        let others = [x.sqrt(), x.mul_add(y, x), x.floor(), x.round(), x.round_ties_even()];
        let casts = [integer as $float, integer as i64 as $float, integer as i32 as $float];
        for result in sums.into_iter().chain(others).chain(casts) {
            print!("{:x} ", if result.is_nan() { 1 } else { result.to_bits() });
        }
        println!("{:?}", ((x * y) as u64, (x / y) as i32, x * y == y * x, x / y * y < x));
    };
}

fn main() {
    proconio::input! { n: usize, numbers: [u64; n] }
    for pair in numbers.chunks_exact(2) {
        let (a, b) = (pair[0], pair[1]);
        // Just above halfway between two floats, where rounding twice goes wrong.
        let halfway = (a | 1 << 63) >> 40 << 40 | 1 << 39 | 1;
        for (x, y) in [
            (f64::from_bits(a), f64::from_bits(b)),
            (f64::from_bits(a.reverse_bits() >> 11), f64::from_bits(1022 << 52 | b >> 11)),
            ((a % 1000) as f64, (b % 100) as f64 / 100.0),
        ] {
            print_results!(f64, x, y, b);
            print_results!(f32, x as f32, y as f32, halfway);
        }
        print_results!(f32, f32::from_bits(a as u32), f32::from_bits(b as u32), a);
    }
}
