// `Judge` across threads, deep recursion on a big stack, and an exit with answers waiting.
use poj_games::judge::Judge;
use std::thread::{self, Builder};

fn sum(n: u64) -> u64 {
    if n == 0 {
        return 0;
    }
    std::hint::black_box(sum(n - 1)) + n
}

fn main() {
    let mut judge = Judge::open();
    proconio::input! { from &mut judge, n: u64 }
    judge.answer("main");
    let work = move || {
        judge.answer(sum(n).to_string());
        judge
    };
    let mut judge = Builder::new().stack_size(256 << 20).spawn(work).unwrap().join().unwrap();
    thread::scope(|scope| {
        scope.spawn(|| judge.answer("scoped"));
    });
    judge.answer("before exit");
    // This thread only reads.
    let finish = move || {
        proconio::input! { from &mut judge, status: i32 }
        std::process::exit(status)
    };
    thread::spawn(finish).join().unwrap()
}
