use ac_library::ModInt998244353 as Mint;

fn main() {
    proconio::input! { values: [Mint] }
    let sum: Mint = values.iter().sum();
    println!("{} {} {}", sum.pow(2) - 37, Mint::new(1) / 2, -sum * sum.inv());
}
