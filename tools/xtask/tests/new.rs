//! `just new`. `workflow.rs` goes on to build and solve what it makes.

mod sandbox;

use sandbox::{fails, succeeds, Sandbox};

const INDEX: &str = "//! Rules.\n\nmod poj1000;\nmod poj2000;\n\nfn main() {}\n";

fn with_index() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("tests/rules/main.rs", INDEX);
    sandbox
}

#[test]
fn it_makes_the_files_and_keeps_the_index_sorted() {
    let sandbox = with_index();
    assert!(succeeds(&mut sandbox.xtask("new 1234")).contains("just table poj1234"));
    succeeds(&mut sandbox.xtask("new zebra"));
    succeeds(&mut sandbox.xtask("new kayles"));
    let modules = "mod kayles;\nmod poj1000;\nmod poj1234;\nmod poj2000;\nmod zebra;\n";
    assert_eq!(
        sandbox.read("tests/rules/main.rs"),
        format!("//! Rules.\n\n{modules}\nfn main() {{}}\n")
    );
    assert!(sandbox.read("src/bin/poj1234.rs").contains("problem?id=1234>"));
    assert!(sandbox.read("tests/rules/poj1234.rs").contains("todo!"));
    assert_eq!(
        sandbox.read("cases/poj1234/sample.in") + &sandbox.read("cases/poj1234/sample.out"),
        ""
    );
}

#[test]
fn it_refuses_and_changes_nothing() {
    let sandbox = with_index();
    sandbox.write("src/bin/poj1000.rs", "mine");
    sandbox.write("cases/half/a.in", "");
    for (names, cause) in [
        ("poj1000 1000 half", "exists already"),
        ("../x a-b a.rs Nim 1a é _", "not a plain identifier"),
        ("fn self main build referee", "is reserved"),
    ] {
        for name in names.split(' ') {
            fails(&mut sandbox.xtask(&format!("new {name}")), cause);
        }
    }
    assert_eq!(
        [sandbox.read("src/bin/poj1000.rs"), sandbox.read("tests/rules/main.rs")],
        ["mine", INDEX]
    );
    assert_eq!(std::fs::read_dir(sandbox.path("src/bin")).unwrap().count(), 1);
}
