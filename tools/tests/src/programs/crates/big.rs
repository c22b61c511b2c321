fn main() {
    println!("{}", num::BigInt::from(2).pow(70));
}
