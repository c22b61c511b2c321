//! Tests of the programs that `judge.toml` names, as `just test`, `just stress` and `just bundle`
//! use them.

use crate::checkout::Checkout;
use crate::pages::blocks;
use test_kit::{fails, succeeds};

const NOT_THE_SOLUTION: &str = "This says nothing about the solution";

/// Adds a problem in which any two positive numbers with the given sum are right.
fn pair(copy: &Checkout, first: &str) {
    let source = format!(
        "fn main() {{ proconio::input! {{ sum: i64 }} let a = {first}; println!(\"{{a}} {{}}\", sum - a) }}"
    );
    copy.add("pair", &source, "10", "4 6");
    copy.write("cases/pair/check.rs", &blocks("judging", "rust")[0]);
    copy.write("cases/pair/judge.toml", "checker = \"check.rs\"");
}

#[test]
fn a_checker_decides_everywhere() {
    let copy = Checkout::new();
    pair(&copy, "1");
    let report = succeeds(&mut copy.just("test pair"));
    assert!(
        report.contains(" ms, ") && report.contains(" KB") && !report.contains("not run"),
        "{report}"
    );
    assert!(succeeds(&mut copy.just("bundle pair")).ends_with("1 case passed\n"));
    fails(&mut copy.just("stress pair"), "there are no inputs to try");
    let report = succeeds(&mut copy.just("stress pair 600 --case {2..=40}"));
    assert!(
        report.contains("39 different cases, judged by the checker alone\nThe cases have"),
        "{report}"
    );

    pair(&copy, "if sum > 700 { 0 } else { 1 }");
    let report = fails(
        &mut copy.just("stress pair 600 --seed 1 --case {2..=1000000000}"),
        "rejects the output",
    );
    assert!(
        report.contains("input:\n  701\n") && report.contains("with an empty .out"),
        "{report}"
    );
    for recipe in ["test pair", "bundle pair"] {
        fails(&mut copy.just(recipe), "stress-1.in: the checker (check.rs) rejects");
    }
    pair(&copy, "sum - 1");
    succeeds(&mut copy.just("test pair"));

    let needs_expected = "fn main() {
        let expected = std::fs::read(std::env::args().nth(3).unwrap()).unwrap();
        std::process::exit(expected.is_empty().into())
    }";
    copy.write("cases/pair/check.rs", needs_expected);
    copy.write("cases/pair/sample.in", "2");
    copy.write("cases/pair/sample.out", "1 1");
    let report = fails(&mut copy.just("stress pair --case {2..=40}"), "or it needs answers");
    assert!(report.contains("not saved"), "{report}");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn a_checker_sees_the_output_on_the_largest_input_if_it_can_judge_it() {
    let copy = Checkout::new();
    let (right, wrong) = ("sum / 2", "(sum / 2) as i32 as i64");
    let test = |first: &str, checker: &str| {
        pair(&copy, first);
        copy.write("cases/pair/max.in", "1000000000000000000");
        copy.write("cases/pair/judge.toml", &format!("largest = 'max.in'\nchecker = {checker}"));
        copy.just("test pair")
    };
    let rejected = "rejects the output. No answer is known";
    // This script refuses a negative number in EXPECTED with the status 3, as testlib does.
    let positive = "read sum < $1; read a b < $2; test $a -gt 0 -a $((a + b)) = $sum || exit 1";
    copy.write("cases/pair/jury.sh", &format!("grep -q -e - $3 && exit 3; {positive}"));
    for checker in ["'check.rs'", "['sh', 'jury.sh']"] {
        let report = succeeds(&mut test(right, checker));
        assert!(!report.contains("warning") && !report.contains("checker"), "{report}");
        assert!(!fails(&mut test(wrong, checker), rejected).contains(NOT_THE_SOLUTION));
        fails(&mut copy.just("bundle pair"), rejected);
    }

    // This checker wants a word in EXPECTED, except on the trivial case `2`.
    let script = format!("grep -qx 2 $1 || grep -q possible $3 || exit 3; {positive}");
    copy.write("cases/pair/word.sh", &script);
    let mut just = test(right, "['sh', 'word.sh']");
    copy.write("cases/pair/a.out", "possible");
    copy.write("cases/pair/0.in", "2");
    copy.write("cases/pair/0.out", "1 1");
    assert!(succeeds(&mut just).contains("needs an answer, so it judged only the cases"));
    let report = fails(&mut copy.just("stress pair --case {3..=9}"), "EXPECTED was empty");
    assert!(report.contains("name a `brute`"), "{report}");

    for (on_the_largest, is_a_pass, said) in
        [("sleep 600", true, "did not finish"), ("exit 101", false, NOT_THE_SOLUTION)]
    {
        copy.write("cases/pair/big.sh", &format!("grep -q 000 $1 && {on_the_largest}; {positive}"));
        let (has_passed, report) = test_kit::outcome(&mut test(right, "['sh', 'big.sh']"));
        assert!(has_passed == is_a_pass && report.contains(said), "{report}");
    }
}

#[test]
fn the_rules_are_held_to_the_checker_and_not_to_their_own_move() {
    let copy = Checkout::new();
    let rules = copy.read("tests/rules/poj2484.rs");
    copy.write("tests/rules/poj2484.rs", &rules.replace("\"Alice\"", "\"ALICE\""));
    fails(&mut copy.just("test 2484"), "poj2484.rs: the output differs");
    let checker = "fn main() {
        let text = |at| std::fs::read_to_string(std::env::args().nth(at).unwrap()).unwrap().to_lowercase();
        std::process::exit((text(2).trim() != text(3).trim()).into())
    }";
    copy.write("cases/poj2484/same.rs", checker);
    for settings in ["checker = 'same.rs'", "ignore_case = true"] {
        copy.write("cases/poj2484/judge.toml", settings);
        succeeds(&mut copy.just("test 2484"));
        succeeds(&mut copy.just("stress 2484 1"));
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs sh")]
fn a_helper_that_fails_is_never_a_verdict() {
    let copy = Checkout::new();
    pair(&copy, "1");
    copy.write("cases/pair/panics.rs", "fn main() { panic!() }");
    copy.write("cases/pair/broken.rs", "fn main(");
    for (checker, cause) in [
        ("'panics.rs'", NOT_THE_SOLUTION),
        ("'broken.rs'", "the checker (broken.rs) does not compile"),
        ("'absent.rs'", "the checker is missing"),
        ("['sh', 'absent.sh']", "the checker is missing"),
        ("['./absent']", "the checker (./absent): cannot run"),
        ("['sh', '-c', 'exit 3']", NOT_THE_SOLUTION),
        ("['sh', '-c', 'exit 1']", "rejects the expected output too"),
        (
            "['sh', '-c', 'sleep 600']",
            "waits for ever without using the CPU, and was stopped. This",
        ),
    ] {
        copy.write("cases/pair/judge.toml", &format!("checker = {checker}"));
        fails(&mut copy.just("test pair"), cause);
    }
    for settings in
        ["brute = 'panics.rs'\ngenerator = ['echo']", "brute = ['cat']\ngenerator = 'panics.rs'"]
    {
        copy.write("cases/pair/judge.toml", settings);
        fails(&mut copy.just("stress pair"), NOT_THE_SOLUTION);
    }
    copy.write("cases/pair/judge.toml", "brute = ['cat']\ngenerator = ['true']");
    fails(&mut copy.just("stress pair"), "the generator (true) prints nothing");

    // This brute force fails only on the small inputs that shrinking tries.
    copy.write("cases/pair/judge.toml", "brute = ['sh', '-c', 'read n; test $n -gt 9 && echo 0']");
    let report = fails(&mut copy.just("stress pair --seed 1 --case {2..=1000000}"), "saved as");
    assert!(report.contains("input:\n  10\n") && report.contains(NOT_THE_SOLUTION), "{report}");
    for extension in ["in", "out"] {
        std::fs::remove_file(copy.path(&format!("cases/pair/stress-1.{extension}"))).unwrap();
    }

    // If the checker is a command, its words are passed on without shell expansion, and a pass is
    // never cached.
    copy.keep_only(&[]);
    copy.write(
        "cases/pair/judge.toml",
        "checker = ['sh', '-c', 'test \"$0\" = \"a; *\" && grep -qw 9 $2 && test -e ../../flag', 'a; *']",
    );
    copy.write("flag", "");
    succeeds(&mut copy.just("test"));
    std::fs::remove_file(copy.path("flag")).unwrap();
    fails(&mut copy.just("test"), "FAILED pair");
}

#[test]
fn a_generator_feeds_a_brute_force_or_the_rules() {
    let copy = Checkout::new();
    let sum = |each: &str| {
        format!("fn main() {{ proconio::input! {{ a: [u64] }} println!(\"{{}}\", a.iter().{each}sum::<u64>()) }}")
    };
    copy.add("sum", &sum("take(4)."), "2 1 2", "3");
    copy.write("cases/sum/brute.rs", &sum(""));
    copy.write("cases/sum/make.rs", &blocks("judging", "rust")[2]);
    copy.write("cases/sum/judge.toml", "brute = 'brute.rs'\ngenerator = 'make.rs'");
    let found = || {
        let report = fails(&mut copy.just("stress sum 600 --seed 7"), "cases/sum/stress-7.in");
        report.split_once("error:").unwrap().1.split_once("stderr").unwrap().0.to_owned()
    };
    assert_eq!(found(), found());
    let saved = copy.read("cases/sum/stress-7.in");
    let numbers =
        saved.split_whitespace().map(|word| word.parse::<u64>().unwrap()).collect::<Vec<_>>();
    assert_eq!(numbers[0], 5);
    assert_eq!(
        copy.read("cases/sum/stress-7.out"),
        format!("{}\n", numbers[1..].iter().sum::<u64>())
    );

    copy.write("cases/sum/sample.in", "1 1");
    copy.write("cases/sum/sample.out", "1");
    copy.write("cases/sum/brute.rs", "fn main() { println!(\"0\") }");
    fails(&mut copy.just("stress sum"), "The brute force itself gets the sample wrong");

    copy.write("cases/poj2234/make.rs", &blocks("judging", "rust")[2]);
    copy.write("cases/poj2234/judge.toml", "generator = 'make.rs'");
    copy.write("src/bin/poj2234.rs", "fn main() { println!(\"Yes\") }");
    fails(&mut copy.just("stress 2234 600 --seed 1"), "-No\n  +Yes");
    // This solution prints `Yes` for every case. So whatever the seed is, the only case of the
    // pattern that can fail is the lost one, `2 7 7`.
    let always_yes = "fn main() { std::io::stdin().lines().for_each(|_| println!(\"Yes\")) }";
    copy.write("src/bin/poj2234.rs", always_yes);
    let report =
        fails(copy.just("stress 2234 600 --case").arg("2 {5..=9} 7"), "the answer of the rules");
    assert!(report.contains("input:\n  2 7 7\n"), "{report}");
}

#[test]
fn a_dialogue_is_judged() {
    let copy = Checkout::new();
    let guesser = "fn main() {
        let (mut low, mut high) = (1, 1000);
        loop {
            let guess = (low + high) / 2;
            println!(\"{guess}\");
            proconio::input! { reply: String }
            match reply.as_str() { \"<\" => high = guess - 1, \">\" => low = guess + 1, _ => return }
        }
    }";
    copy.write("src/bin/guess.rs", guesser);
    copy.write("cases/guess/a.in", "377");
    copy.write("cases/guess/play.rs", &blocks("judging", "rust")[1]);
    copy.write("cases/guess/judge.toml", "interactor = 'play.rs'");
    for recipe in ["test guess", "bundle guess", "stress guess 1 --case {1..=1000}"] {
        succeeds(&mut copy.just(recipe));
    }
    for (right, wrong, cause) in [
        ("(low + high) / 2", "low", "it says:\n  too many guesses\ninput:\n  377\n"),
        ("(low + high) / 2", "low", "  > 10\n  < >\n"),
        ("low = guess + 1", "panic!(\"mine\")", "the program failed"),
        ("_ => return", "_ => std::process::exit(5)", "the program failed"),
        ("println!(\"{guess}\")", "print!(\"{guess}\")", "may not have flushed"),
        ("low = guess + 1", "loop { std::hint::black_box(0); }", "endless loop"),
        ("input!", "input_once!", "waits for the end of its input"),
    ] {
        copy.write("src/bin/guess.rs", &guesser.replace(right, wrong));
        fails(&mut copy.just("test guess"), cause);
    }
    copy.write("src/bin/guess.rs", guesser);
    for interactor in ["panic!()", "loop { std::thread::park() }"] {
        copy.write("cases/guess/play.rs", &format!("fn main() {{ {interactor} }}"));
        fails(&mut copy.just("test guess"), NOT_THE_SOLUTION);
    }
}
