//! A product of 400 by 400 matrices, each one `Vec`

fn main() {
    let n: usize = std::hint::black_box(400);
    let matrix = |step: usize| -> Vec<f64> {
        (0..n * n).map(|at| ((at / n * step + at % n) % 17) as f64 / 8.0).collect()
    };
    let a = matrix(3);
    let b = matrix(5);
    let mut c = vec![0.0; n * n];
    for i in 0..n {
        for k in 0..n {
            for j in 0..n {
                c[i * n + j] += a[i * n + k] * b[k * n + j];
            }
        }
    }
    println!("{:.3}", c.iter().sum::<f64>());
}
