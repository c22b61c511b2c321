// The trait, the functions, and our library beside them.
use itertools::Itertools;
use num::integer::lcm;
use num::Integer;
use poj_games::judge::Judge;

fn main() {
    proconio::input! { a: i64, b: i64 }
    let answers = [a.gcd(&b), lcm(a, b), a.extended_gcd(&b).gcd, Integer::div_floor(&-a, &b)];
    Judge::open().answer(format!("{} {}", answers.iter().join(" "), a.is_even()));
}
