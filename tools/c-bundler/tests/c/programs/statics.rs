//! Large tables that start as something other than zeros.

static mut MEMO: [i32; 100_000] = [-1; 100_000];
static mut BEST: [[(u64, Option<u8>); 100]; 300] = [[(1 << 60, None); 100]; 300];
static NAMES: [&str; 5000] = ["nim"; 5000];

fn main() {
    proconio::input! { n: usize, numbers: [u64; n] }
    for number in numbers {
        let at = (number % 100_000) as usize;
        let (memo, best) = unsafe { (&mut MEMO[at], &mut BEST[at % 300][at / 1000]) };
        println!(
            "{memo} {} {:?} {}",
            best.0,
            best.1.map_or(-1, i32::from),
            std::hint::black_box(&NAMES)[at % 5000]
        );
        (*memo, *best) = (number as i32, (number, Some(at as u8)));
    }
}
