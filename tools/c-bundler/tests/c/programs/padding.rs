//! Pads strings and integers in every way that a format string can ask for.

macro_rules! print_each {
    ($value:expr, $width:ident, $places:ident, $($format:literal)*) => {$(
        println!(concat!("[{0:", $format, "}]{1:.0}{2:.0}"), $value, $width, $places);
    )*};
}

fn main() {
    proconio::input! { n: usize, numbers: [u64; n] }
    for number in numbers {
        let (width, places) = ((number % 13) as usize, (number % 7) as usize);
        let text: String = "a石é\u{1F600}bc".chars().skip((number % 8) as usize).collect();
        print_each!(text, width, places, "" "1$" ".2$" "<1$.2$" "石^1$.2$" "*>1$" "01$" "+#1$");
        print_each!('石', width, places, "1$" "-^1$" ".2$");
        print_each!(number % 2 == 0, width, places, ">1$" ".2$");
        let signed = number as i16 >> places;
        print_each!(signed, width, places, "" "+" "1$" "<1$" "石^+1$" "01$" "*<+01$" ".2$");
        print_each!(signed, width, places, "x" "#x" "#1$X" "+#01$b" "_^#1$o" "1$e" "#01$x?");
    }
}
