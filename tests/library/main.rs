//! The library, and what only our twenty solutions promise.
//!
//! `just test` runs a test called `...::PROBLEM` again only when that problem has changed. So such a
//! test must use no other problem.

/// Makes a test of `test` for each of these problems, or for all of ours.
macro_rules! of_each {
    ($test:ident) => {
        of_each!($test: poj1067 poj1082 poj1143 poj1704 poj1740 poj2068 poj2234 poj2311 poj2348 poj2425
                        poj2484 poj2505 poj2599 poj2960 poj2975 poj3480 poj3533 poj3537 poj3710 poj3922);
    };
    ($test:ident: $($problem:ident)*) => { of_each!(#[cfg(test)] $test: $($problem)*); };
    (#[$attribute:meta] $test:ident: $($problem:ident)*) => {
        mod $test {
            #[allow(dead_code)]
            pub const PROBLEMS: &[&str] = &[$(stringify!($problem)),*];
            $(
                #[test]
                #[$attribute]
                fn $problem() {
                    if crate::is_ours(stringify!($problem)) {
                        super::$test(stringify!($problem))
                    }
                }
            )*
        }
    };
}

mod answers;
mod input;
mod past_the_statement;
mod second_opinions;
mod theory;

/// A user may delete one of our solutions, or put their own in its place. That one is free to read
/// with plain proconio, so its tests are skipped. `just test-workflow` checks that all twenty are here.
fn is_ours(problem: &str) -> bool {
    let source = std::fs::read_to_string(referee::Workspace::find().unwrap().source(problem));
    let reason = match source {
        Ok(text) if text.contains("Judge::open") && text.contains("**Why.**") => return true,
        Ok(_) => format!("{problem} lacks our `Judge::open` or `**Why.**`"),
        Err(_) => "the solution is deleted".to_owned(),
    };
    // `just test` reads this line. The test harness would hide the text of `eprintln!`.
    let line = format!("skipped a test: {reason}\n");
    std::io::Write::write_all(&mut std::io::stderr(), line.as_bytes()).unwrap();
    false
}

/// Those rows of a table that are about `problem`. Each row must be about one of the `tested`.
fn rows_of<'a, T>(
    problem: &'a str,
    tested: &[&str],
    rows: &'a [(&str, T)],
) -> impl Iterator<Item = &'a T> {
    assert!(rows.iter().all(|(name, _)| tested.contains(name)), "a row would never be tested");
    rows.iter().filter(move |(name, _)| *name == problem).map(|(_, row)| row)
}
