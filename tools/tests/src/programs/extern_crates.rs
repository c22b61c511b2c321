//! A library with every form of `extern crate`. It depends on the crates `far` and `near`.

#![no_std]

extern crate alloc;
extern crate alloc as heap;
#[macro_use]
extern crate far;
extern crate near as renamed;
extern crate self as this;

use {
    alloc::{alloc::Layout, vec::Vec},
    core::primitive::u8,
};

const FOUR: u8 = Layout::new::<u32>().size() as u8;

mod near {
    pub const N: u8 = 5;
}

macro_rules! boxed {
    ($value:expr) => {
        *alloc::boxed::Box::new($value)
    };
}

mod inner {
    extern crate far as own;
    extern crate std;

    pub fn first() -> heap::vec::Vec<u8> {
        self::std::vec![own::N, two!(), ::renamed::N, boxed!(this::FOUR)]
    }
}

mod beside {
    mod alloc {
        pub const N: u8 = 6;
    }

    pub fn six() -> u8 {
        *::alloc::boxed::Box::new(alloc::N)
    }
}

mod imported {
    use crate::near;
    use core::alloc::{self};

    pub fn last() -> [u8; 3] {
        [near::N + 2, alloc::Layout::new::<u64>().size() as u8, 3 * renamed::N]
    }
}

pub fn all() -> Vec<u8> {
    [&inner::first()[..], &[near::N, beside::six()], &imported::last()].concat()
}
