//! Blocks of all sizes and alignments, which grow, shrink and are freed in any order.

#[derive(Clone, Copy)]
#[repr(align(256))]
struct Aligned(u64);

fn main() {
    proconio::input! { n: usize, numbers: [u64; n] }
    let mut rows: Vec<(Vec<u32>, Vec<u128>, Vec<Aligned>)> = vec![Default::default(); 50];
    for (turn, number) in numbers.into_iter().enumerate() {
        let (plain, wide, aligned) = &mut rows[(number % 50) as usize];
        let size = (number >> 8) as usize % (1 << (turn % 17));
        match turn % 5 {
            0 => (*plain, *wide) = (vec![0; size], vec![0; size / 8]),
            1 => plain.extend((0..size as u32).map(|it| it ^ number as u32)),
            2 => wide.resize(size / 8, number.into()),
            3 => aligned.resize(size / 64, Aligned(number)),
            _ => (plain.shrink_to_fit(), wide.shrink_to_fit(), aligned.shrink_to_fit()).0,
        }
        let values = plain.iter().map(|&it| it.into()).chain(wide.iter().map(|&it| it as u64));
        let hash =
            values.chain(aligned.iter().map(|it| it.0)).fold(0u64, |a, b| a.rotate_left(7) ^ b);
        let local = std::hint::black_box(Aligned(hash));
        let addresses =
            std::hint::black_box([aligned.as_ptr(), &local]).map(|it| it as usize % 256);
        println!("{} {addresses:?}", local.0);
    }
}
