use proconio::input;

fn mover_wins(small: i64, large: i64) -> bool {
    large == small || large >= 2 * small || !mover_wins(large - small, small)
}

fn main() {
    loop {
        input! { a: i64, b: i64 }
        if a == 0 && b == 0 {
            break;
        }
        println!("{} wins", if mover_wins(a.min(b), a.max(b)) { "Stan" } else { "Ollie" });
    }
}
