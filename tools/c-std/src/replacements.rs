//! The two exported functions in this module never run. They exist for the translator from
//! WebAssembly to C, which reads the compiled wasm module.

use crate::{float, pad};
use core::fmt::{Formatter, Result};
use core::hint::black_box;

/// Lists the functions of `core` that the translator replaces. The compiled code of this function
/// has the address of each of them, followed by the address of its replacement.
#[no_mangle]
extern "C" fn c_std_replacements() {
    type Pad = fn(&mut Formatter<'static>, &str) -> Result;
    type PadIntegral = fn(&mut Formatter<'static>, bool, &str, &str) -> Result;
    replace::<Pad>(Formatter::pad, pad::string);
    replace::<PadIntegral>(Formatter::pad_integral, pad::integer);
    float::replacements::<f32>();
    float::replacements::<f64>();
}

/// Puts the addresses of both functions into the compiled code of [`c_std_replacements`]. `theirs`
/// is the function of `core`, and `ours` is its replacement.
#[inline(always)]
pub fn replace<F>(theirs: F, ours: F) {
    black_box(theirs);
    black_box(ours);
}

/// The translator adds Unicode's licence notice if it finds the name of one of the Unicode tables
/// of `core`, or of a function that reads them. The tables for upper and lower case have no names.
/// If the functions that read them had only one caller, LLVM would inline those functions, and
/// their names would be lost too. This function is a second caller, which prevents the inlining.
#[no_mangle]
extern "C" fn c_std_case_tables() {
    black_box((black_box('a').to_lowercase(), black_box('a').to_uppercase()));
}
