//! The `std` that a solution and its crates see when they are compiled to C.
//!
//! The solution and its crates are first compiled to WebAssembly. The real `std` for that target
//! has no I/O: it prints nothing, or fails when the program runs. This crate re-exports the real
//! `std`, and replaces the parts that do not work. An operation that C supports becomes a call into
//! the C file's runtime. An operation that C does not support is left out, so that a call to it
//! does not compile, and the compiler's error names it. Those that libraries often mention do
//! compile, and the translator refuses them.

#![no_std]

extern crate std as real;

pub use real::*;

/// Declares names that can be imported but not used. A template often imports more than it needs,
/// and that must still compile.
macro_rules! unsupported {
    ($($name:ident)*) => { $(#[allow(non_camel_case_types)] pub enum $name {})* };
}

/// Calls an import that no C file has. The translator refuses a program that can reach the call,
/// and names the caller. So a function with this body must be inlined into the user's code.
macro_rules! refuse {
    ($name:literal) => {{
        #[link(wasm_import_module = "refused")]
        extern "C" {
            #[link_name = $name]
            fn refused() -> !;
        }
        // SAFETY: the call never runs.
        unsafe { refused() }
    }};
}

pub mod alloc;
mod float;
pub mod fs;
pub mod io;
mod pad;
mod replacements;
pub mod thread;
pub mod time;

use core::cell::UnsafeCell;

// The C files in `tools/c-bundler/src/c/runtime` define and describe these functions, under the same
// names in capitals.
#[link(wasm_import_module = "judge")]
extern "C" {
    /// Returns the number of bytes read. A failure ends the program, as it does for `put`.
    fn get(buffer: *mut u8, length: usize) -> usize;
    fn put(bytes: *const u8, length: usize);
    fn put_stderr(bytes: *const u8, length: usize);
    fn quit(status: i32) -> !;
    fn micros() -> u64;
    fn heap(block: *mut u8, old: usize, size: usize, zeroed: bool) -> *mut u8;
    fn parse(text: *const u8, length: usize, fraction: u32) -> u64;
    fn print(
        text: *mut u8,
        bits: u64,
        fraction: u32,
        places: u32,
        shortest: bool,
        letter: u8,
    ) -> usize;
}

pub mod os {
    pub use real::os::*;

    pub mod fd {
        pub type RawFd = i32;

        pub trait AsRawFd {
            fn as_raw_fd(&self) -> RawFd;
        }

        pub trait FromRawFd {
            /// # Safety
            ///
            /// The descriptor must be open, as with the real `std`.
            unsafe fn from_raw_fd(descriptor: RawFd) -> Self;
        }
    }

    pub mod unix {
        pub use super::{fd as io, fd as prelude};
    }
}

/// In C a panic ends the program at once, so nothing can handle it.
pub mod panic {
    use real::boxed::Box;
    pub use real::panic::*;

    #[inline(always)]
    pub fn catch_unwind<F: FnOnce() -> R, R>(_work: F) -> crate::thread::Result<R> {
        refuse!("catch_unwind")
    }

    #[inline(always)]
    pub fn set_hook(_hook: Box<dyn Fn(&PanicHookInfo) + Sync + Send>) {
        refuse!("set_hook")
    }
}

pub mod path {
    unsupported!(PathBuf);

    /// This type is unsized like the real `Path`. The crate `either` relies on that.
    pub struct Path(pub [PathBuf]);

    impl Path {
        #[inline(always)]
        pub fn new<S: ?Sized>(_text: &S) -> &Self {
            refuse!("Path::new")
        }
    }
}

pub mod net {
    pub use core::net::*;
    unsupported!(TcpListener TcpStream UdpSocket);
}

/// The program has no command-line arguments and no environment variables, as on a judge.
pub mod env {
    pub use real::env::{args, args_os, consts, var, var_os, Args, ArgsOs, VarError};
    unsupported!(current_dir set_var vars);
}

/// `Barrier` and `Condvar` are not supported. Threads run one after the other, so no thread can
/// wait for another.
pub mod sync {
    pub use real::sync::*;
    unsupported!(Barrier Condvar);
}

pub mod process {
    pub use real::process::{abort, ExitCode, Termination};
    unsupported!(Child Command Stdio id);

    pub fn exit(status: i32) -> ! {
        // SAFETY: the C runtime's `quit` accepts any status.
        unsafe { crate::quit(status) }
    }
}

pub mod prelude {
    macro_rules! editions {
        ($($name:ident)*) => {$(
            pub mod $name {
                pub use crate::{dbg, eprint, eprintln, print, println};
                pub use real::prelude::$name::*;
            }
        )*};
    }
    editions!(v1 rust_2015 rust_2018 rust_2021 rust_2024);
}

/// A mutable static that the whole program shares.
struct Global<T>(UnsafeCell<T>);

// SAFETY: the C file has one thread.
unsafe impl<T> Sync for Global<T> {}
