// No crates: each of std's ways to read and print.
use std::io::{self, BufRead, BufWriter, Read, StdoutLock, Write};

fn finish(out: &mut BufWriter<StdoutLock>, sum: u32) -> io::Result<()> {
    writeln!(out, "{sum}")?;
    out.flush()?;
    std::process::exit(0)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let count: u32 = line.trim().parse()?;
    eprintln!("read {count}");
    let row = io::stdin().lock().lines().next().unwrap()?;
    let row: Vec<u32> = row.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    print!("{count} ");
    println!("{row:?}");
    io::stdout().write_all(io::stdin().lines().next().unwrap()?.as_bytes())?;
    println!();
    let mut rest = String::new();
    io::stdin().read_to_string(&mut rest)?;
    let stdout = io::stdout();
    let mut out = BufWriter::new(stdout.lock());
    write!(out, "{rest}")?;
    Ok(finish(&mut out, dbg!(count * 2) + row.iter().sum::<u32>())?)
}
