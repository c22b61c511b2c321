//! A small geometry solution, and powers whose results are whole numbers.

fn main() {
    proconio::input! { n: usize, points: [(f64, f64); n / 2] }
    for (x, y) in points {
        let angle = y.atan2(x);
        println!("{:.6} {:.6} {}", angle.sin(), angle.cos(), x.powf(y) as u64);
    }
}
