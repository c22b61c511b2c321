//! `just test-workflow`: the recipes as a user meets them.

mod builds;
mod checkout;
mod helpers;
mod judging;
mod limits;
mod lines;
mod pages;
mod practice;
mod recipes;
// Tests copy the files of these two modules into a workspace. They are never compiled here, and are
// declared only so that rustfmt formats them.
#[cfg(any())]
mod attempts {
    mod poj1704_bad;
    mod poj1704_plain;
    mod poj2311_bad;
    mod poj2311_plain;
    mod poj2348_bad;
    mod poj2348_plain;
    mod poj2484_bad;
    mod poj2484_plain;
}
#[cfg(any())]
mod released_rules;
mod silence;
