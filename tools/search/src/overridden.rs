//! Noticing that a rules file has left out an item of [`Rules`](crate::Rules).
//!
//! The trait's functions return plain values, and Rust cannot ask whether one was written. So each
//! default leaves a mark.

use std::cell::Cell;

thread_local!(static MARK: Cell<bool> = const { Cell::new(false) });

/// For a default to return. Nobody looks at `value`.
pub fn not_overridden<T>(value: T) -> T {
    MARK.set(true);
    value
}

/// What `item` returns, unless that is a default.
pub fn if_overridden<T>(item: impl FnOnce() -> T) -> Option<T> {
    MARK.set(false);
    let value = item();
    (!MARK.get()).then_some(value)
}
