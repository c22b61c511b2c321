fn main() {
    proconio::input! { width: u64, depth: u64 }
    println!("{}", num::integer::gcd(width, depth));
}
