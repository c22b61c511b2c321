//! An allocator that takes few bytes of C. A size is rounded up to its class, and each class keeps
//! a list of its freed blocks. Any other block comes from the top of the heap.

/// Where the heap lives.
pub trait Memory {
    /// The first address, a multiple of 16.
    fn start(&mut self) -> usize;
    /// Makes the addresses below `end` usable, or ends the program.
    fn reach(&mut self, end: usize);
}

pub struct Heap<M> {
    /// The last freed block of each class, or 0. A freed block starts with the one before it.
    freed: [usize; 128],
    /// The end of the highest block, or 0 before the first.
    top: usize,
    memory: M,
}

/// The class of a size from 1 to 2^31, and the size of its blocks. Up to 128 the classes are 16
/// bytes apart. From there on each doubling has four, so a block is at most a quarter too large.
fn class_of(size: usize) -> (usize, usize) {
    let shift = ((size - 1) | 64).ilog2() as usize - 2;
    let steps = (size - 1) >> shift;
    (((shift - 4) * 4 + steps) % 128, (steps + 1) << shift)
}

impl<M: Memory> Heap<M> {
    pub const fn new(memory: M) -> Self {
        Self { freed: [0; 128], top: 0, memory }
    }

    #[inline(never)]
    pub fn allocate(&mut self, size: usize, align: usize) -> usize {
        let (class, size) = class_of(size);
        let block = self.freed[class];
        if block != 0 && block & (align - 1) == 0 {
            // SAFETY: `free` wrote this link, and nobody has used the block since.
            self.freed[class] = unsafe { *(block as *const usize) };
            return block;
        }
        if self.top == 0 {
            self.top = self.memory.start();
        }
        self.put_on_top((self.top + align - 1) & !(align - 1), size)
    }

    /// # Safety
    ///
    /// `block` came from this heap with this size, and is not used again.
    #[inline(never)]
    pub unsafe fn free(&mut self, block: usize, size: usize) {
        let (class, size) = class_of(size);
        if block + size == self.top {
            self.top = block;
        } else {
            *(block as *mut usize) = self.freed[class];
            self.freed[class] = block;
        }
    }

    /// # Safety
    ///
    /// As for [`free`](Self::free).
    #[inline(never)]
    pub unsafe fn resize(&mut self, block: usize, old: usize, new: usize, align: usize) -> usize {
        let (room, (class, needed)) = (class_of(old).1, class_of(new));
        if room == needed {
            return block;
        }
        // A freed block comes first. Otherwise a vector that grows at the top would never reuse one.
        if block + room == self.top && self.freed[class] == 0 {
            return self.put_on_top(block, needed);
        }
        let moved = self.allocate(new, align);
        core::ptr::copy_nonoverlapping(block as *const u8, moved as *mut u8, old.min(new));
        self.free(block, old);
        moved
    }

    fn put_on_top(&mut self, block: usize, size: usize) -> usize {
        self.top = block + size;
        self.memory.reach(self.top);
        block
    }
}
