//! Every input that our twenty give to a solution has the lines of the statement. So a solution may
//! read with `read_line`.

mod strict;

use crate::checkout::{Checkout, OURS};
use std::panic::catch_unwind;
use test_kit::{fails, real, succeeds};

/// A strict solution has this `main`. It reads the input strictly, and then has our solution answer
/// it. It keeps a rejected input in a file, since shrinking would take the panic for one more wrong
/// answer. With the variable `FORGETFUL`, it gives no answer to about two inputs in three.
const MAIN: &str = r#"
fn main() {
    use std::{io::Seek, os::fd::AsFd};
    let mut stdin = std::fs::File::from(std::io::stdin().as_fd().try_clone_to_owned().unwrap());
    let input = std::io::read_to_string(&stdin).unwrap();
    if std::panic::catch_unwind(|| strict::read("PROBLEM", &input)).is_err() {
        std::fs::write("rejected.txt", &input).unwrap();
        std::process::exit(1);
    }
    stdin.rewind().unwrap();
    if std::env::var("FORGETFUL").is_err() || input.bytes().map(u64::from).sum::<u64>() % 3 == 0 {
        answer();
    }
}"#;

fn add_a_strict_solution(copy: &Checkout, problem: &str) -> String {
    let name = format!("{problem}-strict");
    let ours = copy.read(&format!("src/bin/{problem}.rs")).replace("fn main()", "fn answer()");
    let main = MAIN.replace("PROBLEM", problem);
    copy.write(&format!("src/bin/{name}/main.rs"), &format!("{ours}mod strict;{main}"));
    copy.write(&format!("src/bin/{name}/strict.rs"), include_str!("strict.rs"));
    name
}

#[test]
#[cfg_attr(not(unix), ignore = "reads stdin twice")]
fn a_strict_solution_passes_and_meets_no_other_layout_while_an_input_shrinks() {
    let copy = Checkout::new();
    for problem in OURS {
        let name = add_a_strict_solution(&copy, problem);
        succeeds(&mut copy.just(&format!("test {name}")));
        succeeds(&mut copy.just(&format!("stress {name} 1 --seed 1")));
        for seed in 1..=3 {
            let mut stress = copy.just(&format!("stress {name} 600 --seed {seed}"));
            fails(stress.env("FORGETFUL", "1"), "found a difference");
        }
        assert!(!copy.path("rejected.txt").exists(), "{name}:\n{}", copy.read("rejected.txt"));
    }
}

#[test]
fn the_strict_readers_reject_a_sample_with_any_line_joined_split_or_added() {
    for problem in OURS {
        let cases = real().cases(problem).unwrap();
        let sample = cases.iter().find(|it| it.name == "sample" || it.name.starts_with("example"));
        let sample = String::from_utf8(sample.unwrap().input().unwrap()).unwrap();
        strict::read(problem, &sample);
        let sample = sample.replace(" \n", "\n");
        for (at, blank) in sample.trim_end().match_indices([' ', '\n']) {
            for other in [" ", "\n", "\n\n"].into_iter().filter(|&other| other != blank) {
                let changed = [&sample[..at], other, &sample[at + 1..]].concat();
                assert!(catch_unwind(|| strict::read(problem, &changed)).is_err(), "{changed}");
            }
        }
        assert!(catch_unwind(|| strict::read(problem, &format!("{sample}\n"))).is_err());
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "reads stdin twice")]
fn a_typed_case_may_have_one_line_but_is_saved_only_with_its_line_breaks() {
    let copy = Checkout::new();
    for case in ["2 1 3", "2\\n1 3", "2\n1 3"] {
        assert!(succeeds(copy.just("explain 1704").arg(case)).contains("Georgia will win"));
        assert!(succeeds(copy.typing("play 1704", "1\n").arg(case)).contains("Position: 1 3"));
        let pattern = case.replace('3', "{2..=9}");
        assert!(succeeds(copy.just("table 1704 --case").arg(&pattern)).contains("[0] 1  2  3"));
        succeeds(copy.just("stress 1704 1 --case").arg(&pattern));
    }

    let name = add_a_strict_solution(&copy, "poj1704");
    let stress = |pattern: &str| {
        let mut just = copy.just(&format!("stress {name} 600 --seed 1 --case"));
        just.arg(pattern);
        just
    };
    let report = fails(&mut stress("2 1 {2..=99}"), "Write \\n in the pattern");
    assert!(report.contains("not saved"), "{report}");
    assert!(!copy.path("cases/poj1704/stress-1.in").exists());
    succeeds(&mut stress("2\\n1 {2..=99}"));
    fails(stress("2\\n1 {2..=99}").env("FORGETFUL", "1"), "saved as cases/poj1704/stress-1.in");
    strict::read("poj1704", &copy.read("cases/poj1704/stress-1.in"));
}
