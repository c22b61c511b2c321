//! These tests put the manual's code into files, and check that the commands print what the manual
//! shows.

use crate::checkout::Checkout;
use std::fs;
use test_kit::{fails, real, succeeds};

fn page(name: &str) -> String {
    fs::read_to_string(real().root.join(format!("docs/{name}.md"))).unwrap()
}

/// A page's blocks of code in this language.
pub fn blocks(name: &str, language: &str) -> Vec<String> {
    let (page, start) = (page(name), format!("```{language}\n"));
    page.split(&start).skip(1).map(|rest| rest.split("```").next().unwrap().to_owned()).collect()
}

/// Fails unless something was printed, and `page` shows all of it.
#[track_caller]
fn assert_shown(page: &str, printed: &str) {
    let printed = printed.trim_end();
    assert!(printed.lines().count() > 1 && page.contains(printed), "the page lacks:\n{printed}");
}

#[test]
fn the_page_from_new_to_a_bundle() {
    let (page, code) = (page("workflow"), blocks("workflow", "rust"));
    let copy = Checkout::new();
    let (sandbox, just) = (&*copy, |arguments: &str| copy.just(arguments));
    let shown = |printed: String| assert_shown(&page, &printed);
    // This replaces the function that `just new` has put into a file.
    let rewrite = |path: &str, new: &str| {
        let text = sandbox.read(path);
        let start = text.find(new.split('(').next().unwrap()).unwrap();
        let end = start + text[start..].find("\n}\n").unwrap() + 3;
        sandbox.write(path, &format!("{}{new}{}", &text[..start], &text[end..]));
    };
    let (solution, rules) = ("src/bin/take134.rs", "tests/rules/take134.rs");

    shown(succeeds(&mut just("new take134")));
    succeeds(&mut copy.command("rustfmt", &format!("--check --edition 2021 {solution} {rules}")));
    let missing = fails(&mut just("test take134"), "paste the statement's sample");
    assert!(missing.contains("write the rules") && !missing.contains("warning"), "{missing}");
    sandbox.write("cases/take134/sample.in", "1\n7\n10\n");
    sandbox.write("cases/take134/sample.out", "WIN\nLOSE\nWIN\n");
    fails(&mut just("test take134"), "write the solution");

    sandbox.write(rules, &code[0]);
    let template = sandbox.read(solution);
    sandbox.write(solution, "half a solution");
    shown(succeeds(&mut just("table take134 39")));
    shown(succeeds(&mut copy.typing("explain take134", "9 11")));
    sandbox.write(solution, &template);

    rewrite(solution, &code[1]);
    shown(fails(&mut just("stress take134 --seed 41"), "saved as cases/take134/stress-41.in"));
    fails(&mut just("test take134"), "stress-41.in: the output differs");
    rewrite(solution, &code[2]);
    assert!(succeeds(&mut just("stress take134 1")).contains("no difference"));
    succeeds(&mut just("test take134"));
    assert!(succeeds(&mut just("bundle take134")).ends_with("2 cases passed\n"));

    sandbox.add("deep", &code[6], "1000000", "1000000");
    assert!(succeeds(&mut just("test deep")).contains(" none "));
    sandbox.add("sums", &code[7], "1 2\n3 4\n", "3\n7\n");
    succeeds(&mut just("test sums"));
    let readme = sandbox.read("README.md");
    let game = succeeds(&mut copy.typing("play 2484 5", "1\n1\n"));
    assert_shown(&readme, &game);
}

#[test]
fn a_scoring_game_with_a_brute_force() {
    let (copy, code) = (Checkout::new(), blocks("workflow", "rust"));
    copy.add("1191d", &code[3], "2 3 5", "2");
    copy.write("cases/1191d/brute.rs", &code[4]);
    copy.write("cases/1191d/judge.toml", &blocks("workflow", "toml")[0]);
    succeeds(&mut copy.just("test 1191d"));
    let mut stress = copy.just("stress 1191d --seed 1 --case");
    let report = fails(stress.arg("4 {1..=9} {1..=9} {1..=9} {1..=9}"), "saved as");
    assert_shown(&page("workflow"), &report.replace("1191d", "coins"));
    copy.write("src/bin/1191d.rs", &code[4]);
    succeeds(&mut copy.just("test 1191d"));

    copy.write("cases/1191d/max.rs", &code[5]);
    copy.write("cases/1191d/judge.toml", &blocks("workflow", "toml")[1]);
    let report = fails(&mut copy.just("test 1191d"), "(max.rs): time limit exceeded: ");
    // The figures differ from run to run, so digits and spaces are not compared.
    let words = |text: &str| text.replace(|c: char| c.is_ascii_digit() || c == ' ', "");
    let report = words(&report.replace("1191d", "coins").replace(" a ", " sample "));
    let shown = blocks("workflow", "console").pop().unwrap();
    shown
        .lines()
        .skip(1)
        .for_each(|line| assert!(report.contains(&words(line)), "{line}\n{report}"));
}

#[test]
fn the_reference_of_the_rules() {
    let (copy, page, code) = (Checkout::new(), page("rules"), blocks("rules", "rust"));
    assert_shown(&page, &succeeds(copy.just("table 2960 --case").arg("2 2 5 1 1 {0..=39}")));
    assert_shown(&page, &succeeds(&mut copy.just("table 1067 20 --lost")));
    for (problem, random) in [("poj2975", &code[0]), ("poj2599", &code[1])] {
        let path = format!("tests/rules/{problem}.rs");
        let rules = copy.read(&path);
        let before = rules.split_once("    fn random()").unwrap().0;
        copy.write(&path, &format!("{before}{random}}}"));
        succeeds(&mut copy.just(&format!("test {problem}")));
    }
    copy.write("tests/rules/ring.rs", &code[2]);
    assert_shown(&page, &succeeds(&mut copy.just("table ring")));
    let before = code[2].split_once("    fn moves").unwrap().0;
    copy.write("tests/rules/ring.rs", &format!("{before}{}}}", code[3]));
    assert!(succeeds(&mut copy.typing("explain ring", "6")).contains("the player to move draws"));
}

/// This test uses Grundy's game. Its table takes so long that the rules are compiled again with
/// optimisation.
#[test]
fn a_long_table_is_the_published_one() {
    let copy = Checkout::new();
    let rules = "use referee::rules::prelude::*;
        struct Game;
        register!(Game);
        impl Rules for Game {
            type Position = Vec<u64>;
            const CASES: &str = \"1 {0..=9}\";
            fn moves(heaps: &Vec<u64>) -> impl IntoIterator<Item = Vec<u64>> {
                // Without optimisation these rules are slow, and cannot reach the end of the table.
                if cfg!(debug_assertions) {
                    assert!(heaps.iter().all(|&heap| heap < 1900), \"not optimised\");
                    std::thread::sleep(std::time::Duration::from_millis(1));
                }
                heaps.iter().enumerate().flat_map(move |(i, &n)| {
                    (1..n.div_ceil(2)).map(move |left| replaced(heaps, i, [left, n - left]))
                })
            }
            fn parts(heaps: &Vec<u64>) -> Vec<Vec<u64>> {
                heaps.iter().map(|&heap| vec![heap]).collect()
            }
        }";
    copy.write("tests/rules/grundy.rs", rules);
    let table = succeeds(&mut copy.just("table grundy 3000 --lost"));
    // OEIS A036685 has 42 terms, and the last is 1222.
    let start =
        "Lost for the player to move: 42 of 3001 positions.\n0 1 2 4 7 10 20 23 26 50 53 270 ";
    assert!(table.starts_with(start) && table.contains(" 1222\n"), "{table}");
}
