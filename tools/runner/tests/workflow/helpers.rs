//! Tests with faulty checkers, interactors and generators, which could let a wrong solution pass,
//! or put the blame on the wrong program. Most of these helpers are scripts for `sh`.

use crate::checkout::Checkout;
use crate::pages::blocks;
use test_kit::{fails, succeeds};

/// Adds the problem `sum` with the case `3 4`, whose answer is 7. The solution prints `answer`.
fn sum(copy: &Checkout, answer: &str, settings: &str) {
    let source = format!(
        "fn main() {{ proconio::input! {{ a: i64, b: i64 }} println!(\"{{}}\", {answer}) }}"
    );
    copy.add("sum", &source, "3 4\n", "7\n");
    copy.write("cases/sum/judge.toml", settings);
}

fn is_quiet(copy: &Checkout, recipe: &str) -> String {
    let report = succeeds(&mut copy.just(recipe));
    assert!(!report.contains("warning"), "{report}");
    report
}

#[test]
fn a_checker_is_tried_on_rubbish() {
    let copy = Checkout::new();
    let checker = |script: &str| copy.write("cases/sum/check.sh", script);
    sum(&copy, "a * b", "checker = ['sh', 'check.sh']");
    checker("cmp -s $2 $3 && echo AC || echo WA");
    fails(&mut copy.just("test sum"), "WA\nBut it exits with 0");
    checker("cmp -s $2 $3 && echo good || echo bad");
    for recipe in ["test sum", "bundle sum"] {
        fails(&mut copy.just(recipe), "accepts rubbish on every input");
    }
    let stress = |cause: &str| fails(copy.just("stress sum --case").arg("1 {1..=9}"), cause);
    stress("accepts rubbish");
    // The last two checkers crash on an output that is not a number, and the last on a sign too.
    for script in [
        "test -s $2",
        "test $(cat $2) -eq 7 || test $? = 1 || exit 3",
        "grep -q '^[0-9]' $2 || exit 3",
    ] {
        checker(script);
        fails(&mut copy.just("test sum"), "accepts rubbish");
    }

    // Any number but 0 is right here, and the next checker crashes where it should reject.
    sum(&copy, "a + b", "checker = ['sh', 'check.sh']");
    for script in ["test $(cat $2) -ne 0", "cmp -s $2 $3 || exit 3"] {
        checker(script);
        is_quiet(&copy, "test sum");
    }

    // These checkers compare only as much as one side has.
    checker("test ! -s $2 || cmp -s $2 $3");
    fails(&mut copy.just("test sum"), "accepts an empty output");
    checker("test ! -s $3 || cmp -s $2 $3");
    is_quiet(&copy, "test sum");
    stress("accepts rubbish");

    sum(&copy, "a * b", "checker = ['sh', 'check.sh']");
    for status in [0, 50] {
        checker(&format!(
            "cmp -s $2 $3 || {{ echo 'partially correct ({status})' >&2; exit {status}; }}"
        ));
        let report = fails(&mut copy.just("test sum"), "only partially correct");
        assert!(!report.contains("says nothing about the solution"), "{report}");
    }

    sum(&copy, "a + b", "checker = ['sh', 'check.sh']");
    checker("cmp -s $2 $3 || kill -SEGV $$; echo 'ok, one number'");
    assert!(is_quiet(&copy, "test sum").contains("says:\n         ok, one number\n"));

    // A checker may keep a file of its own in the folder of cases.
    checker("echo $$ >> log.md; cmp -s $2 $3");
    for recipe in ["test sum", "bundle sum"] {
        is_quiet(&copy, recipe);
    }

    // On the first case, this checker has no need to read the output.
    checker("grep -q '0 0' $1 || cmp -s $2 $3");
    copy.write("cases/sum/0.in", "0 0");
    copy.write("cases/sum/0.out", "0");
    is_quiet(&copy, "test sum");
}

#[test]
fn a_kattis_validator_works_through_the_wrapper() {
    let copy = Checkout::new();
    let validator =
        "#!/bin/sh\ncmp -s - $2 && exit 42\necho 'not the sum' > $3/judgemessage.txt\nexit 43";
    copy.write("cases/sum/kattis.sh", &blocks("judging", "sh")[0]);
    copy.write("cases/sum/validator", validator);
    succeeds(&mut copy.command("chmod", "+x cases/sum/validator"));
    copy.write("cases/sum/data/invalid_input/1.in", "x");
    copy.write("cases/sum/data/invalid_output/1.in", "1 1");
    copy.write("cases/sum/data/invalid_output/1.out", "3");
    copy.write("cases/sum/data/testdata.yaml", "");
    let settings = &blocks("judging", "toml")[0];
    sum(&copy, "a + b", settings);
    is_quiet(&copy, "test sum");
    sum(&copy, "a * b", settings);
    fails(&mut copy.just("test sum"), "rejects the output\nit says:\n  not the sum\n");
    copy.write("cases/sum/validator", "#!/bin/sh\nexit 0");
    fails(&mut copy.just("test sum"), "says nothing about the solution");
}

#[test]
fn a_comparison_that_is_too_lax_fails() {
    let copy = Checkout::new();
    sum(&copy, "a * b + 999_999_994", "tolerance = 1e-6");
    copy.case("sum", "3 4", "1000000007");
    for recipe in ["test sum", "bundle sum"] {
        fails(&mut copy.just(recipe), "`7.0` allows one");
    }
    sum(&copy, "(a + b) as f64 + 1e-7", "tolerance = 1e-6");
    is_quiet(&copy, "test sum");

    sum(&copy, "\"\"", "");
    copy.case("sum", "3 4", "\n");
    for recipe in ["test sum", "bundle sum"] {
        fails(&mut copy.just(recipe), "every expected output is empty");
    }

    let brute = "brute = ['sh', '-c', 'read a b; echo $((a + b))']";
    sum(&copy, "a + b", &format!("{brute}\ngenerator = ['sh', '-c', 'echo 1 2']"));
    fails(&mut copy.just("stress sum 8"), "random inputs were the same");
    sum(&copy, "a + b", &format!("{brute}\ngenerator = ['sh', '-c', 'echo $0 $1']"));
    is_quiet(&copy, "stress sum 1");
}

#[test]
fn an_interactor_and_the_expected_output() {
    let copy = Checkout::new();
    let play = "interactor = ['sh', 'play.sh']";
    let interactor =
        |end: &str| copy.write("cases/sum/play.sh", &format!("cat $1; read reply; {end}"));
    let stress = || {
        let mut just = copy.just("stress sum --case");
        just.arg("{1..=9} {1..=9}");
        just
    };
    interactor("echo $reply > $2");
    sum(&copy, "a * b", play);
    fails(&mut copy.just("test sum"), "the interactor's file differs");
    sum(&copy, "a + b", play);
    is_quiet(&copy, "test sum");
    sum(&copy, "a + b", &format!("{play}\nchecker = ['sh', '-c', 'cmp -s $1 $2']"));
    is_quiet(&copy, "test sum");
    assert!(fails(&mut stress(), "it needs answers").contains("not saved"));

    interactor("echo 'I read the answer' >&2; test -f \"$3\" && test $reply = $(cat $3)");
    sum(&copy, "a + b", play);
    assert!(is_quiet(&copy, "test sum").contains("I read the answer"));
    assert!(fails(&mut stress(), "it needs answers").contains("not saved"));
    assert_eq!(copy.workspace().cases("sum").unwrap().len(), 1);
    sum(&copy, "a * b", play);
    fails(&mut copy.just("test sum"), "rejects the output");

    interactor("test $# = 2 || test $reply = $(cat $3) || exit 3");
    fails(&mut copy.just("test sum"), "failed (exit status: 3)");

    interactor("test -n \"$reply\" || exit 3; echo 'Wrong Answer' >&2");
    fails(&mut copy.just("test sum"), "But it exits with 0");

    // An interactor that accepts silence is at fault, whatever this solution has said.
    interactor("test -z $reply || test $reply = 12");
    fails(&mut copy.just("test sum"), "accepts a solution that prints nothing");
    copy.write("src/bin/sum.rs", "fn main() {}");
    for mut recipe in [copy.just("test sum"), stress()] {
        fails(&mut recipe, "accepts a solution that prints nothing");
    }
}

#[test]
fn an_interactor_is_tried_on_a_spoilt_dialogue() {
    let copy = Checkout::new();
    let play = "interactor = ['sh', 'play.sh']";
    let with = |answer: &str, script: &str, settings: &str| {
        sum(&copy, answer, settings);
        std::fs::remove_file(copy.path("cases/sum/a.out")).unwrap();
        let start = "cat $1; read a b < $1; read reply || exit 1";
        copy.write("cases/sum/play.sh", &format!("{start}; {script}"));
    };
    let recipes = || {
        let mut stress = copy.just("stress sum 1 --case");
        stress.arg("{1..=3} {1..=3}");
        [copy.just("test sum"), stress, copy.just("bundle sum")]
    };
    let command = "format!(\"sum {}\", a + b)";
    let question = "\"? 1 2\\n! YES\"";
    for (answer, script) in [
        ("a * b", "echo $reply > $2"),
        ("a + b", "test $reply = $((a + b)) && echo AC || echo WA"),
        // These two reject an unknown command, but no answer.
        (command, "test ${reply% *} = sum"),
        (question, "read mark word; test $mark = !"),
    ] {
        with(answer, script, play);
        for mut recipe in recipes() {
            fails(&mut recipe, "the interactor (sh play.sh) accepts rubbish on every input");
        }
    }
    let checker = "checker = ['sh', '-c', 'read a b < $0; grep -qx $((a + b)) $1']";
    for (answer, script, settings) in [
        ("a + b", "echo \"I got $reply\" > $2; test $reply = $((a + b))", play),
        ("a + b", "echo $reply > $2", &format!("{play}\n{checker}")),
        ("a + b", "test $reply = $((a + b)) || exit 3", play),
        (command, "test \"$reply\" = \"sum $((a + b))\"", play),
        // Any numbers make a legal question here, and only the word can be wrong.
        (question, "read mark word; test $word = YES", play),
        (question, "read mark word; test $word != NO", play),
        // The answer is always 0, and a negative number makes this interactor crash.
        ("\"? 5\\n! 0\"", "read mark n; test $n -ge 0 || exit 3; test $n = 0", play),
        // A reply before the end of the dialogue is no verdict.
        (
            "{ println!(\"1\"); proconio::input! { _reply: String } a + b }",
            "echo WA; read n; test $n = $((a + b))",
            play,
        ),
    ] {
        with(answer, script, settings);
        recipes().iter_mut().for_each(|recipe| drop(succeeds(recipe)));
    }

    // This interactor rejects rubbish for its range, and tells only the solution of a wrong answer.
    with("a * b", "test $reply -gt 0 || exit 1; test $reply = 7 && echo AC || echo WA", play);
    fails(&mut copy.just("test sum"), "WA\nBut it exits with 0");

    // Any reply is right on the second case, and it is no fault to run only that one.
    with("a + b", "test $a = 0 -o $reply = $((a + b))", play);
    copy.write("cases/sum/free.in", "0 5\n");
    is_quiet(&copy, "test sum");
    succeeds(&mut copy.command("cargo", "test --test cases sum::free"));
}

#[test]
fn a_broken_dialogue_names_its_cause() {
    let copy = Checkout::new();
    copy.write("cases/talk/a.in", "1");
    copy.write("cases/talk/judge.toml", "interactor = 'play.rs'\ntime_limit = '5 s'");
    let replies =
        "for line in std::io::stdin().lines() { println!(\"you said {}\", line.unwrap()) }";
    let slow = "for _ in std::io::stdin().lines() { std::thread::sleep(std::time::Duration::from_secs(1)) }";
    for (solution, interactor, cause) in [
        ("loop { println!(\"ask\") }", slow, "the solution prints for ever"),
        ("", "std::io::stdin().lines().next().unwrap().unwrap();", "the solution ended first"),
        ("loop { println!(\"ask\") }", replies, "replies were not read"),
    ] {
        copy.write("src/bin/talk.rs", &format!("fn main() {{ {solution} }}"));
        copy.write("cases/talk/play.rs", &format!("fn main() {{ {interactor} }}"));
        let report = fails(&mut copy.just("test talk"), cause);
        assert!(!report.contains("says nothing") && !report.contains("flush"), "{report}");
    }
}

#[test]
fn rules_without_cases_use_the_generator() {
    let copy = Checkout::new();
    let rules = blocks("workflow", "rust")[0].replace("const CASES", "// const CASES");
    copy.write("tests/rules/take134.rs", &rules);
    let solution = |lost: &str| {
        let answer = format!("if matches!(n % 7, {lost}) {{ \"LOSE\" }} else {{ \"WIN\" }}");
        let source =
            format!("fn main() {{ proconio::input! {{ n: u64 }} println!(\"{{}}\", {answer}) }}");
        copy.add("take134", &source, "7", "LOSE");
    };
    solution("0 | 2");
    fails(&mut copy.just("test take134"), "the rules offer no cases");
    copy.write("cases/take134/judge.toml", "generator = ['sh', '-c', 'echo $1']");
    is_quiet(&copy, "test take134");
    solution("0");
    fails(&mut copy.just("test take134"), "input:\n  2\n");
    copy.write("cases/take134/judge.toml", "generator = ['sh', '-c', 'echo 1']");
    fails(&mut copy.just("test take134"), "random inputs were the same");
}
