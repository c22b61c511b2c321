lazy_static::lazy_static! {
    static ref SEVEN: u32 = 7;
}

fn main() {
    let ones: smallvec::SmallVec<[u8; 2]> = smallvec::smallvec![1; 3];
    println!("{} {}", *SEVEN, ones.len());
}
