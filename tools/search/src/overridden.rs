//! Detects whether a rules file has overridden a function of [`Rules`](crate::Rules).
//!
//! Rust cannot ask whether a trait function was overridden, and these functions return plain
//! values. So each default implementation sets a thread-local flag, which the caller checks.

use std::cell::Cell;

thread_local!(static DEFAULT_RAN: Cell<bool> = const { Cell::new(false) });

/// Records that a default implementation has run. `value` is only a placeholder of the right type,
/// and the caller discards it.
pub fn not_overridden<T>(value: T) -> T {
    DEFAULT_RAN.set(true);
    value
}

/// Calls `item` and returns its result, or `None` if it ran a default implementation.
pub fn if_overridden<T>(item: impl FnOnce() -> T) -> Option<T> {
    DEFAULT_RAN.set(false);
    let value = item();
    (!DEFAULT_RAN.get()).then_some(value)
}
