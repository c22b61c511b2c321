//! Reading and showing a position by its type alone, for rules that leave out `read` or `show`.
//!
//! [`Rules`](crate::Rules) cannot demand traits for that, since most positions do not have them. But
//! `register!` knows the type, and Rust prefers a function of [`Defaults`] itself, where its bounds
//! hold, to the one of [`Fallback`].

use crate::Tokens;
use anyhow::{bail, Result};
use std::fmt::Debug;
use std::marker::PhantomData;

/// The functions for positions of type `P`.
pub struct Defaults<P>(PhantomData<P>);

impl<P: Numbers> Defaults<P> {
    /// The numbers of the position, in order.
    pub fn read(input: &mut Tokens) -> Result<P> {
        P::read(input)
    }
}

impl<P: Debug> Defaults<P> {
    /// The position as Rust prints it.
    pub fn show(position: &P) -> String {
        format!("{position:?}")
    }
}

/// What is left for any other type.
pub trait Fallback<P> {
    /// An error.
    fn read(_: &mut Tokens) -> Result<P> {
        bail!("the rules need `fn read`, since their position is not just numbers")
    }

    /// Advice.
    fn show(_: &P) -> String {
        "(to see the position, derive Debug for it or write `fn show`)".to_owned()
    }
}

impl<P> Fallback<P> for Defaults<P> {}

/// An integer, or a tuple, array or `Vec` of such. The input gives a `Vec`'s length first.
pub trait Numbers: Sized {
    /// Reads one.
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
