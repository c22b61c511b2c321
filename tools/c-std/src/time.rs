//! Two clocks, which both go by C's `clock`.

pub use real::time::*;

use core::ops::{Add, Sub};

/// The program starts on this fixed date. Its nanoseconds are not 0, since they often serve as a
/// random seed, and some generators give only zeros for the seed 0.
const START: Duration = Duration::new(1_800_000_000, 123_456_789);

pub const UNIX_EPOCH: SystemTime = SystemTime(real::time::UNIX_EPOCH);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Instant(Duration);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SystemTime(real::time::SystemTime);

impl Instant {
    pub fn now() -> Self {
        // SAFETY: the C runtime's `micros` has no preconditions.
        Self(START + Duration::from_micros(unsafe { crate::micros() }))
    }

    pub fn duration_since(&self, earlier: Self) -> Duration {
        self.0.saturating_sub(earlier.0)
    }

    pub fn elapsed(&self) -> Duration {
        Self::now() - *self
    }
}

impl SystemTime {
    pub const UNIX_EPOCH: Self = UNIX_EPOCH;

    pub fn now() -> Self {
        UNIX_EPOCH + Instant::now().0
    }

    pub fn duration_since(&self, earlier: Self) -> Result<Duration, SystemTimeError> {
        self.0.duration_since(earlier.0)
    }

    pub fn elapsed(&self) -> Result<Duration, SystemTimeError> {
        Self::now().duration_since(*self)
    }
}

macro_rules! shifts {
    ($($clock:ident $operator:ident $method:ident),*) => {$(
        impl $operator<Duration> for $clock {
            type Output = Self;
            fn $method(self, duration: Duration) -> Self {
                Self(self.0.$method(duration))
            }
        }
    )*};
}

shifts!(Instant Add add, Instant Sub sub, SystemTime Add add, SystemTime Sub sub);

impl Sub for Instant {
    type Output = Duration;
    fn sub(self, earlier: Self) -> Duration {
        self.duration_since(earlier)
    }
}
