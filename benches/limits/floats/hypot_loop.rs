//! `hypot_loop`: all distances among 5000 points

fn main() {
    let n: u32 = std::hint::black_box(5000);
    let spots: Vec<(f64, f64)> =
        (0..n).map(|k| ((k * 37 % 1009) as f64, (k * 91 % 1013) as f64)).collect();
    let mut total = 0.0;
    for (k, a) in spots.iter().enumerate() {
        for b in &spots[..k] {
            total += (a.0 - b.0).hypot(a.1 - b.1);
        }
    }
    println!("{total:.0}");
}
