//! Two functions that never run. They are here for the translator, which reads the compiled module.

use crate::{float, pad};
use core::fmt::{Formatter, Result};
use core::hint::black_box;

/// Names the functions of core that the translator replaces, each followed by its replacement.
#[no_mangle]
extern "C" fn c_std_replacements() {
    type Pad = fn(&mut Formatter<'static>, &str) -> Result;
    type PadIntegral = fn(&mut Formatter<'static>, bool, &str, &str) -> Result;
    replace::<Pad>(Formatter::pad, pad::string);
    replace::<PadIntegral>(Formatter::pad_integral, pad::integer);
    float::replacements::<f32>();
    float::replacements::<f64>();
}

/// Leaves the addresses of both functions in the code of [`c_std_replacements`].
#[inline(always)]
pub fn replace<F>(theirs: F, ours: F) {
    black_box(theirs);
    black_box(ours);
}

/// The translator adds Unicode's notice if it finds the name of one of core's tables, or of a
/// function that reads them. The tables for upper and lower case have no names, and LLVM would
/// inline their functions into a single caller. This second caller prevents that.
#[no_mangle]
extern "C" fn c_std_case_tables() {
    black_box((black_box('a').to_lowercase(), black_box('a').to_uppercase()));
}
