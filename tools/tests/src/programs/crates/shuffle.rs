use rand::{rngs::StdRng, seq::SliceRandom, SeedableRng};

fn main() {
    proconio::input! { mut cards: [u32] }
    cards.shuffle(&mut StdRng::seed_from_u64(7));
    println!("{}", cards.iter().sum::<u32>());
}
