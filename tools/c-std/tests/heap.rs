//! The allocator on random requests, in an arena of this process.

#[path = "../src/heap.rs"]
mod heap;

use heap::{Heap, Memory};
use proptest::prelude::*;
use std::cell::Cell;

struct Arena<'a> {
    start: usize,
    reached: &'a Cell<usize>,
}

impl Memory for Arena<'_> {
    fn start(&mut self) -> usize {
        self.start
    }

    fn reach(&mut self, end: usize) {
        assert!(end <= self.start + BYTES, "the arena is used up");
        self.reached.set(self.reached.get().max(end));
    }
}

const BYTES: usize = 64 << 20;

/// Runs `work` with a fresh heap and a way to ask for the end of the memory that it has taken.
fn with_heap(work: impl FnOnce(Heap<Arena>, usize, &Cell<usize>)) {
    let mut arena = vec![0u8; BYTES + 16];
    let (start, reached) = ((arena.as_mut_ptr() as usize).next_multiple_of(16), Cell::new(0));
    work(Heap::new(Arena { start, reached: &reached }), start, &reached)
}

fn bytes<'a>(block: usize, size: usize) -> &'a mut [u8] {
    unsafe { std::slice::from_raw_parts_mut(block as *mut u8, size) }
}

fn size() -> impl Strategy<Value = usize> {
    (0..16u32, 0..1usize << 16).prop_map(|(bits, noise)| 1 + noise % (1 << bits))
}

proptest! {
    #[test]
    fn blocks_are_aligned_apart_and_keep_their_bytes(
        steps in prop::collection::vec((0..4u8, any::<usize>(), size(), 0..9u32), 1..200),
    ) {
        with_heap(|mut heap, start, reached| {
            let mut live: Vec<(usize, usize, usize, u8)> = vec![];
            for (mark, (action, choice, size, bits)) in (1..).zip(steps) {
                let (block, align) = if action < 2 || live.is_empty() {
                    (heap.allocate(size, 1 << bits), 1 << bits)
                } else {
                    let (block, old, align, mark) = live.swap_remove(choice % live.len());
                    assert!(bytes(block, old) == vec![mark; old]);
                    if action == 2 {
                        unsafe { heap.free(block, old) };
                        continue;
                    }
                    let moved = unsafe { heap.resize(block, old, size, align) };
                    assert!(bytes(moved, old.min(size)) == vec![mark; old.min(size)]);
                    (moved, align)
                };
                assert!(block % align == 0 && start <= block && block + size <= reached.get());
                assert!(live.iter().all(|it| block + size <= it.0 || it.0 + it.1 <= block));
                bytes(block, size).fill(mark);
                live.push((block, size, align, mark));
            }
        });
    }

    /// A judge's file repeats one kind of case. Each round grows some vectors, and frees them.
    #[test]
    fn freed_memory_is_reused(sizes in prop::collection::vec(size(), 1..20), backwards: bool) {
        with_heap(|mut heap, start, reached| {
            for _ in 0..200 {
                let mut grow = |&size: &usize| {
                    let block = heap.allocate(size, 8);
                    (unsafe { heap.resize(block, size, 2 * size, 8) }, 2 * size)
                };
                let mut blocks: Vec<_> = sizes.iter().map(&mut grow).collect();
                if backwards {
                    blocks.reverse();
                }
                blocks.into_iter().for_each(|(block, size)| unsafe { heap.free(block, size) });
            }
            let one_round: usize = sizes.iter().map(|size| 3 * size + 32).sum();
            assert!(reached.get() - start <= 2 * one_round);
        });
    }
}
