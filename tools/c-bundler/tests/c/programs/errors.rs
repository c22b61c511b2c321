//! Formats boxed errors, each of which is reached only through its vtable.

use std::error::Error;
use std::fmt::{self, Display, Formatter};
use std::hint::black_box;

#[derive(Debug)]
struct Odd(std::num::TryFromIntError);

impl Display for Odd {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str("odd")
    }
}

impl Error for Odd {
    fn source(&self) -> Option<&(dyn Error + 'static)> {
        Some(&self.0)
    }
}

fn byte(number: u64) -> Result<u8, Box<dyn Error>> {
    match number % 3 {
        0 => Ok(number.to_string().parse()?),
        1 => Ok(u8::try_from(number).map_err(Odd)?),
        _ => Err(format!("{number} is refused"))?,
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    proconio::input! { n: usize, numbers: [u64; n] }
    for error in numbers.into_iter().filter_map(|number| black_box(byte(number)).err()) {
        println!("{error} {} {}", error.is::<Odd>(), error.source().is_some());
        let upcast: &dyn Display = black_box(&*error);
        println!("{upcast} {error:?}");
    }
    Ok(())
}
