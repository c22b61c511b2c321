// This attempt is wrong: `2 * small` overflows an `i32`.

use proconio::input;

fn mover_wins(small: i32, large: i32) -> bool {
    large == small || large >= 2 * small || !mover_wins(large - small, small)
}

fn main() {
    loop {
        input! { a: i32, b: i32 }
        if a == 0 && b == 0 {
            break;
        }
        println!("{} wins", if mover_wins(a.min(b), a.max(b)) { "Stan" } else { "Ollie" });
    }
}
