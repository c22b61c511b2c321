//! An allocator of the program's own, and a channel that never waits.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

struct Counting(AtomicUsize);

#[global_allocator]
static COUNTING: Counting = Counting(AtomicUsize::new(0));

unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.0.fetch_add(layout.size(), Relaxed);
        System.alloc(layout)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        System.dealloc(block, layout)
    }
}

fn main() {
    proconio::input! { n: usize, numbers: [u64; n] }
    let before = COUNTING.0.load(Relaxed);
    let copy = std::hint::black_box(numbers.clone());
    println!("{}", COUNTING.0.load(Relaxed) - before);
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || copy.into_iter().for_each(|it| sender.send(it).unwrap()));
    for number in receiver {
        println!("{}", number / 3);
    }
    // A thread's handle comes from std's own allocator.
    println!("{}", std::thread::current().id() == std::thread::current().id());
}
