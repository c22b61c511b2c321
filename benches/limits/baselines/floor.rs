//! The floor: reads its input, and writes as many bytes as its argument says.

use std::io::{self, Read, Write};

pub fn main() -> io::Result<()> {
    let mut buffer: Vec<u8> = vec![0; 1 << 16];
    while io::stdin().read(&mut buffer)? > 0 {}
    let mut left: usize = std::env::args().nth(1).and_then(|it| it.parse().ok()).unwrap_or(0);
    // Rust's stdout passes a block straight on if it ends in a newline.
    buffer.fill(b'\n');
    while left > 0 {
        let block = left.min(buffer.len());
        io::stdout().write_all(&buffer[..block])?;
        left -= block;
    }
    Ok(())
}
