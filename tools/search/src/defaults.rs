//! Default ways to read and show a position, for rules that leave out `read` or `show`.
//!
//! The defaults need the position to implement [`Numbers`] or `Debug`. [`Rules`](crate::Rules)
//! cannot require those traits, since many positions lack them. So `register!`, which knows the
//! concrete type, calls `Defaults::<P>::read` and `show`. Rust picks the inherent function of
//! [`Defaults`] if `P` meets its bound, and the function of the trait [`Fallback`] if not.

use crate::Tokens;
use anyhow::{bail, Result};
use std::fmt::Debug;
use std::marker::PhantomData;

/// Holds the default `read` and `show` for positions of type `P`.
pub struct Defaults<P>(PhantomData<P>);

impl<P: Numbers> Defaults<P> {
    /// Reads the numbers of the position, in order.
    pub fn read(input: &mut Tokens) -> Result<P> {
        P::read(input)
    }
}

impl<P: Debug> Defaults<P> {
    /// Formats the position with `Debug`.
    pub fn show(position: &P) -> String {
        format!("{position:?}")
    }
}

/// The functions that Rust picks when `P` does not meet the bounds of those in [`Defaults`].
pub trait Fallback<P> {
    /// Fails with a message that asks for `fn read`.
    fn read(_: &mut Tokens) -> Result<P> {
        bail!("the rules need `fn read`, since their position is not just numbers")
    }

    /// Returns a text that tells the user how to make positions visible.
    fn show(_: &P) -> String {
        "(to see the position, derive Debug for it or write `fn show`)".to_owned()
    }
}

impl<P> Fallback<P> for Defaults<P> {}

/// A type that can be read as plain numbers: an integer, or a tuple, array or `Vec` of such types.
/// The input gives the length of a `Vec` before its items.
pub trait Numbers: Sized {
    /// Reads one value of this type.
    fn read(input: &mut Tokens) -> Result<Self>;
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Numbers for $integer {
            fn read(input: &mut Tokens) -> Result<Self> {
                input.number(Self::MIN..=Self::MAX)
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

macro_rules! tuples {
    ($(($($part:ident)*))*) => {$(
        impl<$($part: Numbers),*> Numbers for ($($part,)*) {
            fn read(input: &mut Tokens) -> Result<Self> {
                Ok(($($part::read(input)?,)*))
            }
        }
    )*};
}

tuples!((A B) (A B C) (A B C D) (A B C D E));

impl<T: Numbers, const N: usize> Numbers for [T; N] {
    fn read(input: &mut Tokens) -> Result<Self> {
        let items: Vec<T> = (0..N).map(|_| T::read(input)).collect::<Result<_>>()?;
        Ok(items.try_into().ok().expect("N items were read"))
    }
}

impl<T: Numbers> Numbers for Vec<T> {
    fn read(input: &mut Tokens) -> Result<Self> {
        (0..usize::read(input)?).map(|_| T::read(input)).collect()
    }
}
