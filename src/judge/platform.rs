//! Read, write and exit: all that depends on the target.

pub use target::{exit, read, write};

/// A file descriptor to write to.
#[derive(Clone, Copy)]
pub enum Stream {
    Stdout = 1,
    Stderr = 2,
}

pub enum WriteError {
    /// Nobody reads any more, as after `| head`.
    Closed,
    Other(String),
}

#[cfg(not(all(target_arch = "wasm32", target_os = "unknown")))]
mod target {
    use super::{Stream, WriteError};
    use std::io::{self, ErrorKind, Read, Write};

    /// Reads some bytes; none at the end of input.
    pub fn read(buffer: &mut [u8]) -> Result<usize, String> {
        loop {
            match io::stdin().read(buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => return result.map_err(|error| error.to_string()),
            }
        }
    }

    pub fn write(stream: Stream, bytes: &[u8]) -> Result<(), WriteError> {
        let result = match stream {
            Stream::Stdout => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
            Stream::Stderr => io::stderr().write_all(bytes),
        };
        result.map_err(|error| match error.kind() {
            ErrorKind::BrokenPipe => WriteError::Closed,
            _ => WriteError::Other(error.to_string()),
        })
    }

    pub fn exit(status: i32) -> ! {
        std::process::exit(status)
    }
}

/// On the way to C, std has no I/O. The C file that `just bundle-c` writes supplies the imports.
#[cfg(all(target_arch = "wasm32", target_os = "unknown"))]
#[allow(unsafe_code)]
mod target {
    use super::{Stream, WriteError};

    #[link(wasm_import_module = "judge")]
    extern "C" {
        /// Returns the number of bytes read, or -1.
        fn judge_read(buffer: *mut u8, length: usize) -> isize;
        /// Returns 0 when all is written, 1 when the reader has gone, and otherwise -1.
        fn judge_write(descriptor: i32, bytes: *const u8, length: usize) -> i32;
        fn judge_exit(status: i32) -> !;
    }

    pub fn read(buffer: &mut [u8]) -> Result<usize, String> {
        // SAFETY: the import writes at most `length` bytes, into a buffer borrowed for the call.
        let count = unsafe { judge_read(buffer.as_mut_ptr(), buffer.len()) };
        usize::try_from(count).map_err(|_| "I/O error".into())
    }

    pub fn write(stream: Stream, bytes: &[u8]) -> Result<(), WriteError> {
        // SAFETY: the import only reads `length` bytes, from a slice borrowed for the call.
        match unsafe { judge_write(stream as i32, bytes.as_ptr(), bytes.len()) } {
            0 => Ok(()),
            1 => Err(WriteError::Closed),
            _ => Err(WriteError::Other("I/O error".into())),
        }
    }

    pub fn exit(status: i32) -> ! {
        // SAFETY: the import takes any status and touches no memory of ours.
        unsafe { judge_exit(status) }
    }
}
