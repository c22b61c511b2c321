//! The standard streams, and the macros that print.

pub use real::io::*;

use crate::os::fd::{AsRawFd, RawFd};
use crate::Global;
use core::cell::UnsafeCell;
use core::fmt;
use core::marker::PhantomData;
use real::string::String;

/// On a judge, no standard stream is a terminal.
pub trait IsTerminal {
    fn is_terminal(&self) -> bool {
        false
    }
}

macro_rules! stream {
    ($open:ident, $stream:ident, $lock:ident, $descriptor:literal) => {
        #[derive(Debug)]
        pub struct $stream(());

        #[derive(Debug)]
        pub struct $lock<'a>(PhantomData<&'a ()>);

        pub fn $open() -> $stream {
            $stream(())
        }

        impl IsTerminal for $stream {}
        impl IsTerminal for $lock<'_> {}

        impl AsRawFd for $stream {
            fn as_raw_fd(&self) -> RawFd {
                $descriptor
            }
        }

        impl $stream {
            pub fn lock(&self) -> $lock<'static> {
                $lock(PhantomData)
            }
        }
    };
}

stream!(stdin, Stdin, StdinLock, 0);
stream!(stdout, Stdout, StdoutLock, 1);
stream!(stderr, Stderr, StderrLock, 2);

/// The buffer of stdin, and the start and the end of its unread bytes.
static INPUT: Global<([u8; 1 << 13], usize, usize)> = Global(UnsafeCell::new(([0; 1 << 13], 0, 0)));

impl BufRead for StdinLock<'_> {
    fn fill_buf(&mut self) -> Result<&[u8]> {
        // SAFETY: no other reference to the buffer is in use, since a program that read through two
        // locks at once would deadlock with the real `std`. The C runtime's `get` writes only
        // within the buffer.
        unsafe {
            let (buffer, start, end) = &mut *INPUT.0.get();
            if start >= end {
                (*start, *end) = (0, crate::get(buffer.as_mut_ptr(), buffer.len()));
            }
            Ok(buffer.get_unchecked(*start..*end))
        }
    }

    fn consume(&mut self, count: usize) {
        // SAFETY: as in `fill_buf`.
        unsafe { (*INPUT.0.get()).1 += count }
    }
}

impl Stdin {
    pub fn read_line(&self, line: &mut String) -> Result<usize> {
        self.lock().read_line(line)
    }

    pub fn lines(self) -> Lines<StdinLock<'static>> {
        self.lock().lines()
    }
}

/// A small read, such as one by `bytes()`, goes through the buffer `INPUT`. A large read goes
/// straight into the caller's slice.
fn read(into: &mut [u8]) -> usize {
    // SAFETY: as in `fill_buf`.
    unsafe {
        let (buffer, start, end) = &mut *INPUT.0.get();
        if start >= end {
            if into.len() >= buffer.len() {
                return crate::get(into.as_mut_ptr(), into.len());
            }
            (*start, *end) = (0, crate::get(buffer.as_mut_ptr(), buffer.len()));
        }
        let count = into.len().min(*end - *start);
        into.as_mut_ptr().copy_from(buffer.as_ptr().add(*start), count);
        *start += count;
        count
    }
}

macro_rules! readers {
    ($($reader:ty),*) => {$(
        impl Read for $reader {
            fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
                Ok(read(buffer))
            }
        }
    )*};
}

readers!(Stdin, &Stdin, StdinLock<'_>);

/// Implements `Write` without a buffer. The C runtime buffers stdout, and flushes it before each
/// read and whenever the program ends.
macro_rules! writers {
    ($import:ident: $($writer:ty),*) => {$(
        impl Write for $writer {
            fn write(&mut self, bytes: &[u8]) -> Result<usize> {
                self.write_all(bytes).map(|()| bytes.len())
            }

            fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
                // SAFETY: the C runtime's `put` and `put_stderr` only read the slice.
                unsafe { crate::$import(bytes.as_ptr(), bytes.len()) };
                Ok(())
            }

            fn flush(&mut self) -> Result<()> {
                Ok(())
            }
        }
    )*};
}

writers!(put: Stdout, &Stdout, StdoutLock<'_>);
writers!(put_stderr: Stderr, &Stderr, StderrLock<'_>);

/// This `BufWriter` has no buffer. In C a panic runs no destructors, so the contents of a buffer
/// would be lost.
#[derive(Debug)]
pub struct BufWriter<W: ?Sized + Write>(W);

pub type LineWriter<W> = BufWriter<W>;

impl<W: Write> BufWriter<W> {
    pub fn new(inner: W) -> Self {
        Self(inner)
    }

    pub fn with_capacity(_capacity: usize, inner: W) -> Self {
        Self(inner)
    }

    pub fn get_ref(&self) -> &W {
        &self.0
    }

    pub fn get_mut(&mut self) -> &mut W {
        &mut self.0
    }

    pub fn into_inner(self) -> core::result::Result<W, IntoInnerError<Self>> {
        Ok(self.0)
    }
}

impl<W: ?Sized + Write> Write for BufWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize> {
        self.0.write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> Result<()> {
        self.0.write_all(bytes)
    }

    fn flush(&mut self) -> Result<()> {
        self.0.flush()
    }
}

/// `print!` and the related macros call this function.
pub fn print_to(stream: impl Write, text: fmt::Arguments, ending: &str) {
    struct Text<W>(W);
    impl<W: Write> fmt::Write for Text<W> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0.write_all(text.as_bytes()).map_err(|_| fmt::Error)
        }
    }
    let mut stream = Text(stream);
    fmt::write(&mut stream, text).and_then(|()| fmt::Write::write_str(&mut stream, ending)).unwrap()
}

#[macro_export]
macro_rules! print {
    ($($text:tt)*) => {{
        $crate::io::print_to($crate::io::stdout(), $crate::format_args!($($text)*), "");
    }};
}

#[macro_export]
macro_rules! println {
    () => { $crate::println!("") };
    ($($text:tt)*) => {{
        $crate::io::print_to($crate::io::stdout(), $crate::format_args!($($text)*), "\n");
    }};
}

#[macro_export]
macro_rules! eprint {
    ($($text:tt)*) => {{
        $crate::io::print_to($crate::io::stderr(), $crate::format_args!($($text)*), "");
    }};
}

#[macro_export]
macro_rules! eprintln {
    () => { $crate::eprintln!("") };
    ($($text:tt)*) => {{
        $crate::io::print_to($crate::io::stderr(), $crate::format_args!($($text)*), "\n");
    }};
}

/// Unlike std's `dbg!`, this one does not print the file's name, so that a local path does not end
/// up on the judge.
#[macro_export]
macro_rules! dbg {
    () => { $crate::eprintln!("[line {}]", $crate::line!()) };
    ($value:expr $(,)?) => {
        match $value {
            value => {
                let code = $crate::stringify!($value);
                $crate::eprintln!("[line {}] {} = {:#?}", $crate::line!(), code, &value);
                value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($($crate::dbg!($value)),+,) };
}
