use super::calls_answer;
use super::library::Library;
use super::tokens::{code_in, first_print, words_in};
use std::path::Path;

#[test]
fn only_the_librarys_judge_has_the_buffer() {
    let import = "use poj_games::judge::Judge;";
    let own = "fn answer(&self) {}";
    for (source, calls) in [
        (format!("{import} Judge::open().answer(x)"), true),
        (format!("{import} {own} let mut io = Judge::open(); io.answer(x)"), true),
        (format!("{import} {own} fn f(io: &mut Judge) {{ io.answer(x) }}"), true),
        (format!("{import} {own} let mut io = Judge::open(); radio.answer()"), false),
        (format!("{import} let signs = \"+-/*\"; Judge::open().answer(x)"), true),
        (format!("{import} Judge::open()"), false),
        ("struct Judge; let judge = Judge; judge.answer(x)".to_owned(), false),
    ] {
        assert_eq!(calls_answer(&words_in(&code_in(&source))), calls, "{source}");
    }
}

#[test]
fn a_line_that_prints_is_found_outside_comments_strings_and_tests() {
    for line in [
        "println!();",
        "/* a */ std::print!(\"1\");",
        "let out = io::stdout().lock();",
        "let signs = \"+-/*\"; println!();",
        "let signs = \"//\"; println!();",
        "if is_won[test] { println!() }",
    ] {
        assert_eq!(first_print(&code_in(&format!("\n{line}"))), Some(2), "{line}");
    }
    for text in [
        "eprintln!();\n",
        "// println!();\n",
        "/* /* */\nprintln!();\n*/\n",
        "let text = \"a println ! or println!()\";\n",
        "#[cfg(test)]\nmod tests {\n    fn a() { println!() }\n}\n",
        "    #[test]\n    fn a() -> Result<(), E> { println!() }\n",
    ] {
        let after = text.lines().count() + 1;
        assert_eq!(first_print(&code_in(&format!("{text}println!();"))), Some(after), "{text}");
    }
}

/// Checks for each solution which line of the `library` it can print with.
fn assert_lines(library: &str, solutions: &[(&str, Option<usize>)]) {
    let files = [(Path::new("mine.rs"), code_in(library))];
    for &(solution, line) in solutions {
        let code = code_in(solution);
        let found = Library::new(&files).print_for(&words_in(&code));
        assert_eq!(found.map(|(_, line)| line), line, "{solution}");
    }
}

#[test]
fn calls_are_followed_through_functions_macros_and_statics() {
    let library = "fn say(word: &str) { println!() }
        pub fn yes() { inner::via() } mod inner { pub(crate) const fn via() { say(\"Yes\") } }
        pub fn all(words: &[&str]) { words.iter().copied().for_each(say) }
        pub fn no() { fn nested() { println!() } }
        #[macro_export] macro_rules! out { () => { $crate::OUT.with(|_| ()) } }
        thread_local! { pub static OUT: Stdout = io::stdout(); }
        pub use self::{yes as agree};
        pub fn gcd(yes: u8) -> u8 { let mut no = yes; no }
        fn main() { println!() }";
    assert_lines(
        library,
        &[
            ("yes();", Some(1)),
            ("let yes = yes();", Some(1)),
            ("all(&[]);", Some(1)),
            ("agree();", Some(1)),
            ("fn no() { mine::no() }", Some(4)),
            ("out!();", Some(6)),
            ("fn main() { gcd(1); piano(); }", None),
            ("let mut out = 1; for yes in 0..out { f(yes) } x.all(|no| no)", None),
            ("fn yes() {} yes();", None),
        ],
    );
}

#[test]
fn a_method_counts_only_with_its_type() {
    let library = "pub struct Out; impl Out { pub fn new() -> Self { stdout(); Self } }
        pub struct Grid; impl Grid { pub fn new() {} pub fn dump(&self) { println!() } }
        pub struct Lines; impl Drop for Lines { fn drop(&mut self) { print!(\"\") } }
        pub trait Show { fn show(&self); } impl Show for Grid { fn show(&self) { println!() } }
        pub trait Say { fn say(&self) { println!() } } impl<T> Say for T {}
        pub type Page = Lines; pub fn grid() -> Grid { Grid }";
    assert_lines(
        library,
        &[
            ("Out::new();", Some(1)),
            ("let make = || Lines;", Some(3)),
            ("grid().dump();", Some(2)),
            ("Page::default();", Some(3)),
            ("Grid.show();", Some(4)),
            ("1.say();", Some(5)),
            ("Vec::new().dump();", None),
            ("Grid::new();", None),
        ],
    );
}
