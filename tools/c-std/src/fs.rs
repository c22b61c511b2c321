//! A `File` is always a standard stream, since only `from_raw_fd` can make one.

use crate::io::{self, Read, Write};
use crate::os::fd::{FromRawFd, RawFd};
use real::string::String;
use real::vec::Vec;

unsupported!(create_dir create_dir_all metadata read_dir remove_file);

#[derive(Debug)]
pub struct File(RawFd);

impl File {
    #[inline(always)]
    pub fn open<P>(_path: P) -> io::Result<Self> {
        refuse!("File::open")
    }

    #[inline(always)]
    pub fn create<P>(_path: P) -> io::Result<Self> {
        refuse!("File::create")
    }

    pub fn options() -> OpenOptions {
        OpenOptions::new()
    }
}

#[derive(Clone, Debug, Default)]
pub struct OpenOptions(());

macro_rules! options {
    ($($name:ident)*) => {$(
        pub fn $name(&mut self, _is_on: bool) -> &mut Self {
            self
        }
    )*};
}

impl OpenOptions {
    pub fn new() -> Self {
        Self(())
    }

    options!(append create create_new read truncate write);

    #[inline(always)]
    pub fn open<P>(&self, _path: P) -> io::Result<File> {
        refuse!("OpenOptions::open")
    }
}

#[inline(always)]
pub fn read_to_string<P>(_path: P) -> io::Result<String> {
    refuse!("fs::read_to_string")
}

#[inline(always)]
pub fn read<P>(_path: P) -> io::Result<Vec<u8>> {
    refuse!("fs::read")
}

#[inline(always)]
pub fn write<P, C>(_path: P, _contents: C) -> io::Result<()> {
    refuse!("fs::write")
}

impl FromRawFd for File {
    unsafe fn from_raw_fd(descriptor: RawFd) -> Self {
        Self(descriptor)
    }
}

macro_rules! streams {
    ($($file:ty),*) => {$(
        impl Read for $file {
            fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
                match self.0 {
                    0 => io::stdin().read(buffer),
                    _ => Err(io::ErrorKind::Unsupported.into()),
                }
            }
        }

        impl Write for $file {
            fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
                match self.0 {
                    1 => io::stdout().write(bytes),
                    2 => io::stderr().write(bytes),
                    _ => Err(io::ErrorKind::Unsupported.into()),
                }
            }

            fn flush(&mut self) -> io::Result<()> {
                Ok(())
            }
        }
    )*};
}

streams!(File, &File);
