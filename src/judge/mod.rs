//! A judge's input and output, for proconio's `input!`.
//!
//! ```no_run
//! use poj_games::judge::{Int, Judge, List};
//! use proconio::input;
//!
//! const COUNT: Int<usize> = Int("a number of heaps", 0..=100);
//! const HEAP: Int<u64> = Int("a heap size", 0..=1000);
//!
//! let mut judge = Judge::open();
//! while judge.has_input() {
//!     input! { from &mut judge, heaps: with List(COUNT, HEAP) }
//!     judge.answer(heaps.iter().sum::<u64>().to_string());
//! }
//! ```
//!
//! Bad input ends the program: the answers so far are printed, one line on stderr names the line
//! and the cause, and the exit status is 2.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod decode;
mod digits;
mod fields;
mod report;
mod tokens;

pub use fields::{Int, List, Repeat};

use decode::{Bytes, Fault};
use proconio::source::Source;
use std::io::{self, ErrorKind, Read};
use tokens::Tokens;

/// Standard input as a proconio source, and standard output for the answers.
///
/// Answers are buffered. They are printed before each wait for input, when the judge is dropped,
/// and when a thread that has used it ends or calls `process::exit`.
///
/// Open one judge; any thread may use it. `just test` fails a solution that has both `println!`
/// and [`answer`](Self::answer), since its lines would come out before the answers that still wait.
pub struct Judge {
    tokens: Tokens<Stdin>,
}

struct Stdin;

impl Bytes for Stdin {
    fn fill(&mut self, buffer: &mut [u8]) -> usize {
        report::flush();
        loop {
            match io::stdin().read(buffer) {
                Ok(count) => return count,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => report::cannot_read(&error),
            }
        }
    }
}

impl Judge {
    /// Takes over standard input and output.
    pub fn open() -> Self {
        report::flush_when_this_thread_ends();
        Self { tokens: Tokens::new(Stdin) }
    }

    /// Whether another token follows. Waits for input to find out.
    #[inline]
    pub fn has_input(&mut self) -> bool {
        report::flush_when_this_thread_ends();
        self.tokens.skip_blanks().unwrap_or_else(|fault| {
            report::set_line(self.tokens.line());
            unreadable(fault)
        })
    }

    /// Prints one line.
    #[inline]
    pub fn answer(&mut self, line: impl AsRef<str>) {
        report::answer(line.as_ref());
    }

    /// Ends the program over input with no meaning, naming the line of the last token read.
    pub fn refuse(&self, cause: impl AsRef<str>) -> ! {
        report::refuse(cause.as_ref())
    }

    /// Turns every later refusal into a warning with exit status 0, for a judge whose files are
    /// known to end in stray text.
    pub fn forgive_the_rest(&mut self) {
        report::forgive();
    }

    /// Warns of text after the last announced case. Looks only at what has already been read, so
    /// it never waits.
    pub fn warn_of_more_cases(mut self) {
        if self.tokens.holds_text() {
            report::set_line(self.tokens.line());
            report::warn("ignored the text after the announced number of cases");
        }
    }

    #[cold]
    #[inline(never)]
    fn next_unusual_token(&mut self) -> Option<&str> {
        if !self.has_input() {
            return None;
        }
        report::set_line(self.tokens.line());
        let token = self.tokens.take().unwrap_or_else(|fault| unreadable(fault));
        Some(self.tokens.text(token))
    }
}

impl Source<io::Empty> for Judge {
    #[inline(always)]
    fn next_token(&mut self) -> Option<&str> {
        report::flush_when_this_thread_ends();
        let line = self.tokens.line();
        let Some(token) = self.tokens.take_usual() else {
            return self.next_unusual_token();
        };
        let text = self.tokens.text(token);
        report::set_line(line);
        Some(text)
    }

    fn is_empty(&mut self) -> bool {
        !self.has_input()
    }
}

impl Drop for Judge {
    fn drop(&mut self) {
        report::flush();
    }
}

#[cold]
fn unreadable(fault: Fault) -> ! {
    report::refuse(match fault {
        Fault::Utf8 => "invalid UTF-8",
        Fault::Utf16 => "invalid UTF-16",
        Fault::LongToken => "a token is longer than 1 MiB",
    })
}
