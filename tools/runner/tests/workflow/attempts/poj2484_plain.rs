use proconio::input;

fn main() {
    loop {
        input! { n: i32 }
        if n == 0 {
            break;
        }
        println!("{}", if n <= 2 { "Alice" } else { "Bob" });
    }
}
