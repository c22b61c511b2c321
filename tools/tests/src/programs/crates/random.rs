fn main() {
    proconio::input! { mut cards: [u32] }
    fastrand::Rng::with_seed(7).shuffle(&mut cards);
    println!("{} {}", cards.iter().sum::<u32>(), fastrand::u32(3..4));
}
