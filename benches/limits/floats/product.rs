//! A product of 400 by 400 matrices, each a `Vec` of `Vec`s

fn main() {
    let n: usize = std::hint::black_box(400);
    let matrix = |step: usize| -> Vec<Vec<f64>> {
        (0..n).map(|i| (0..n).map(|j| ((i * step + j) % 17) as f64 / 8.0).collect()).collect()
    };
    let a = matrix(3);
    let b = matrix(5);
    let mut c = vec![vec![0.0; n]; n];
    for i in 0..n {
        for j in 0..n {
            for k in 0..n {
                c[i][j] += a[i][k] * b[k][j];
            }
        }
    }
    println!("{:.3}", c.iter().flatten().sum::<f64>());
}
