//! `float_loop`: the close pairs among 14,000 points

fn main() {
    let n: u32 = std::hint::black_box(14_000);
    let spots: Vec<(f64, f64)> =
        (0..n).map(|k| ((k * 37 % 1009) as f64, (k * 91 % 1013) as f64)).collect();
    let mut close = 0u32;
    for (k, a) in spots.iter().enumerate() {
        for b in &spots[..k] {
            let (across, up) = (a.0 - b.0, a.1 - b.1);
            close += u32::from(across * across + up * up < 90000.0);
        }
    }
    println!("{close}");
}
