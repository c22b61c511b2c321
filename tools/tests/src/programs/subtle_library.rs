//! A library that still compiles if too much is pruned, and then gives other answers.

pub trait Digit: Copy {
    fn nth(self) {}
}

impl Digit for u8 {}

pub struct Countdown<T>(pub T);

/// Only std calls this `nth`. It must not be confused with the `nth` of `Digit`.
impl<T: Digit> Iterator for Countdown<T> {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        Some(0)
    }

    fn nth(&mut self, _: usize) -> Option<u8> {
        Some(7)
    }
}

pub mod own {
    pub trait Hasher {
        fn write_u8(&mut self) {}
    }
}

struct Constant(u64);

/// Only std calls this `write_u8`. It must not be confused with the `write_u8` of `own::Hasher`.
impl std::hash::Hasher for Constant {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, _: &[u8]) {}

    fn write_u8(&mut self, _: u8) {
        self.0 = 8;
    }
}

pub fn hashed(value: impl std::hash::Hash) -> u64 {
    let mut state = Constant(0);
    value.hash(&mut state);
    std::hash::Hasher::finish(&state)
}

#[macro_export]
macro_rules! call {
    ($value:expr, $method:ident) => {
        $value.$method()
    };
}

pub struct Stack(pub Vec<u8>);

impl Stack {
    /// This method hides the vector's `len`.
    pub fn len(&self) -> usize {
        9
    }
}

impl std::ops::Deref for Stack {
    type Target = Vec<u8>;

    fn deref(&self) -> &Vec<u8> {
        &self.0
    }
}

macro_rules! constant {
    ($name:ident) => {
        const $name: u8 = 5;
    };
}

constant!(LIMIT);

/// If the constant were pruned, the pattern would be a variable and match anything.
pub fn is_limit(value: u8) -> bool {
    matches!(value, LIMIT)
}

pub mod chosen {
    use std::cmp::*;

    macro_rules! reversed {
        () => {
            use std::cmp::max as min;
            pub fn idle() {}
        };
    }

    reversed!();

    pub fn smaller(a: u8, b: u8) -> u8 {
        min(a, b)
    }
}

macro_rules! with_comment {
    (#[$comment:meta] $name:ident) => {
        #[$comment]
        pub fn $name() -> u8 {
            6
        }
    };
}

with_comment! {
    /// The macro's pattern requires this doc comment.
    documented
}

#[allow(non_camel_case_types, non_upper_case_globals)]
pub mod lower_case {
    mod parts {
        pub struct Residue(pub u8);

        impl Residue {
            pub fn new(value: u8) -> Self {
                Self(value)
            }
        }

        pub struct pair(pub u8);
        pub const four: u8 = 4;

        macro_rules! modulo {
            ($name:ident, $value:expr) => {
                pub struct $name;

                impl $name {
                    pub const MODULUS: u8 = $value;
                }
            };
        }

        modulo!(small, 5);
    }

    type mint = parts::Residue;

    enum side {
        Left = 2,
    }

    pub fn all() -> [u8; 5] {
        [mint::new(1).0, side::Left as u8, parts::pair(3).0, parts::four, parts::small::MODULUS]
    }
}

pub mod used {
    use std::sync::atomic::{AtomicU8, Ordering};

    pub static DROPS: AtomicU8 = AtomicU8::new(0);

    pub struct Node;
    pub struct Leaf;

    pub fn drops() -> u8 {
        drop((Node, Leaf));
        DROPS.load(Ordering::Relaxed)
    }
}

/// No code names this module, but one `impl` in it is for the `Node` that is in use.
pub mod by_path {
    struct Node;

    impl Drop for crate::used::Node {
        fn drop(&mut self) {
            crate::used::DROPS.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
        }
    }
}

mod by_alias {
    type Tip = crate::used::Leaf;

    impl Drop for Tip {
        fn drop(&mut self) {
            crate::used::DROPS.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
        }
    }
}

pub struct Ballast;

pub mod unnamed {
    pub struct Node(crate::Ballast);

    impl Drop for Node {
        fn drop(&mut self) {}
    }

    pub fn drops(_: crate::Ballast) {}
}

pub use private::*;

mod private {
    struct Node(crate::Ballast);

    impl From<&Node> for u8 {
        fn from(_: &Node) -> u8 {
            0
        }
    }
}
