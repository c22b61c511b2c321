//! 100 million steps of `a[i] = a[i] * p + a[i + 1] * q + 0.25`

fn main() {
    let (rounds, p, q): (u32, f64, f64) = std::hint::black_box((100_000, 0.3, 0.6));
    let mut a: Vec<f64> = vec![1.0; 1001];
    for _ in 0..rounds {
        for i in 0..1000 {
            a[i] = a[i] * p + a[i + 1] * q + 0.25;
        }
    }
    println!("{:.6}", a[0]);
}
