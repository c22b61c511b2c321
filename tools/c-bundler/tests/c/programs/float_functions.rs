//! Calls each float function. Two maths libraries may differ in the last digit.

macro_rules! print_results {
    ($float:ident, $number:expr) => {
        let x = ($number % 2_000_000) as $float / 1000.0 - 1000.0;
        let (small, positive) = (x / 1000.0, x.abs() + 0.001);
        // The result of `exp` must fit the type.
        let power = small * ($float::MAX_EXP / 2) as $float;
        let angles = [x.sin(), x.to_radians().cos(), x.tan(), x.atan(), x.atan2(3.0)];
        let inverses = [small.asin(), small.acos(), power.sinh(), power.cosh(), small.tanh()];
        let powers = [power.exp(), power.exp2(), positive.powf(power / 8.0), x.powi(7), x.cbrt()];
        let others = [positive.ln(), positive.log2(), positive.log10(), x.hypot(7.0), x % 0.7];
        for result in [angles, inverses, powers, others].concat() {
            println!("{}", result.to_bits());
        }
    };
}

fn main() {
    proconio::input! { n: usize, numbers: [u64; n] }
    for number in numbers {
        print_results!(f64, number);
        print_results!(f32, number);
    }
}
