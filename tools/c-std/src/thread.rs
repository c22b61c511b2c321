//! Supports threads well enough for their usual purpose in contests, which is to get a larger
//! stack. `spawn` runs the thread's closure to its end before it returns.

pub use real::thread::{available_parallelism, current, panicking, yield_now};
pub use real::thread::{AccessError, LocalKey, Result, Thread, ThreadId};

use core::marker::PhantomData;
use real::io;
use real::string::String;

unsupported!(park sleep);

#[derive(Default)]
pub struct Builder(());

pub struct JoinHandle<T>(T);

pub type ScopedJoinHandle<'scope, T> = JoinHandle<T>;

pub struct Scope<'scope, 'env>(PhantomData<(&'scope (), &'env ())>);

impl Builder {
    pub fn new() -> Self {
        Self(())
    }

    pub fn name(self, _name: String) -> Self {
        self
    }

    /// The size is ignored, because the C file's stack grows as it is used.
    pub fn stack_size(self, _bytes: usize) -> Self {
        self
    }

    pub fn spawn<F: FnOnce() -> T, T>(self, work: F) -> io::Result<JoinHandle<T>> {
        Ok(spawn(work))
    }

    pub fn spawn_scoped<F: FnOnce() -> T, T>(
        self,
        _scope: &Scope,
        work: F,
    ) -> io::Result<JoinHandle<T>> {
        self.spawn(work)
    }
}

impl<T> JoinHandle<T> {
    pub fn join(self) -> Result<T> {
        Ok(self.0)
    }
}

impl Scope<'_, '_> {
    pub fn spawn<F: FnOnce() -> T, T>(&self, work: F) -> JoinHandle<T> {
        spawn(work)
    }
}

pub fn spawn<F: FnOnce() -> T, T>(work: F) -> JoinHandle<T> {
    JoinHandle(work())
}

pub fn scope<'env, F: for<'scope> FnOnce(&'scope Scope<'scope, 'env>) -> T, T>(work: F) -> T {
    work(&Scope(PhantomData))
}
