//! The global allocator. It gets memory from the C library, as the allocator of a native Rust
//! program does.

pub use real::alloc::*;

/// The alignment that `malloc` promises for every block, even on 32-bit Windows.
const C_ALIGN: usize = 8;

#[derive(Clone, Copy, Debug, Default)]
pub struct System;

#[cfg(feature = "allocator")]
#[global_allocator]
static GLOBAL: System = System;

/// Allocates, resizes or frees a block like the C runtime's function `HEAP`, but for any alignment.
/// If the alignment is greater than [`C_ALIGN`], the block lies inside a larger block. The offset
/// of the inner block in the larger block is stored just before the inner block.
#[inline(never)]
unsafe fn change(block: *mut u8, old: usize, align: usize, size: usize, zeroed: bool) -> *mut u8 {
    if align <= C_ALIGN {
        return crate::heap(block, old, size, zeroed);
    }
    let padded = |size: usize| if size == 0 { 0 } else { size + align };
    let old_gap = if old == 0 { 0 } else { *block.cast::<usize>().sub(1) };
    let outer = crate::heap(block.wrapping_sub(old_gap), padded(old), padded(size), zeroed);
    if size == 0 {
        return outer;
    }
    let gap = align - (outer as usize & (align - 1));
    let inner = outer.add(gap);
    inner.copy_from(outer.add(old_gap), old.min(size));
    *inner.cast::<usize>().sub(1) = gap;
    inner
}

// SAFETY: the C runtime's `heap` keeps the contract of `realloc`, `calloc` and `free`.
unsafe impl GlobalAlloc for System {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        change(core::ptr::null_mut(), 0, layout.align(), layout.size(), false)
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        change(core::ptr::null_mut(), 0, layout.align(), layout.size(), true)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        change(block, layout.size(), layout.align(), 0, false);
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        change(block, layout.size(), layout.align(), size, false)
    }
}
