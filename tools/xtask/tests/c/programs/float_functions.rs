//! The library's functions. Two libraries may differ in the last digit.

fn main() {
    proconio::input! { n: usize, numbers: [u64; n] }
    for number in numbers {
        let x = (number % 2_000_000) as f64 / 1000.0 - 1000.0;
        let (small, positive) = (x / 1000.0, x.abs() + 0.001);
        let angles = [x.sin(), x.to_radians().cos(), x.tan(), small.asin(), x.atan2(3.0)];
        let powers = [(x / 2.0).exp(), x.exp2(), positive.powf(small), x.powi(7), x.cbrt()];
        let others = [positive.ln(), positive.log2(), positive.log10(), x.hypot(7.0)];
        angles
            .iter()
            .chain(&powers)
            .chain(&others)
            .for_each(|result| println!("{}", result.to_bits()));
        for result in [(x as f32).sin(), (small as f32).exp(), (positive as f32).ln()] {
            println!("{}", result.to_bits());
        }
    }
}
