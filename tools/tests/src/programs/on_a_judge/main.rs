// This solution prints 1 to 9 only if it has the `cfg`s of a judge.
#![cfg_attr(not(ONLINE_JUDGE), allow(unused))]

#[cfg_attr(ONLINE_JUDGE, path = "there.rs")]
mod place;

mod local {
    #![cfg(not(online_judge))]
    fn at_home() {}
}

macro_rules! five {
    () => {
        5 * u8::from(std::cfg!(all(ONLINE_JUDGE, any(unix, not(unix)))))
    };
}

#[cfg_attr(all(), cfg_attr(online_judge, derive(Default)))]
#[cfg_attr(not(online_judge), derive(Default))]
struct Six;

impl Six {
    #[cfg(any(test, not(ONLINE_JUDGE)))]
    const VALUE: u8 = 0;
    #[cfg(ONLINE_JUDGE)]
    const VALUE: u8 = 6;
}

fn cfg(value: u8, _: Six) -> u8 {
    value
}

/// With a buffer, the 8 would come after the 9.
#[cfg_attr(not(ONLINE_JUDGE), proconio::fastout)]
fn unbuffered() {
    println!("8");
    std::println!("9");
}

fn main() {
    // This comment stays.
    #[cfg(not(ONLINE_JUDGE))]
    let at_home = include_str!("there.rs");
    let online_judge = 3;
    print!("{} {} {} ", poj_games::place(), poj_games::STEP, cfg(online_judge, Six::default()));
    println!("{} {} {} 7", place::FOUR, five!(), Six::VALUE);
    unbuffered();
}

/// This comment belongs to the test.
#[test]
fn alone() {}

#[cfg(all(test, unix))]
mod tests {
    const TEXT: &str = include_str!("there.rs");
}
