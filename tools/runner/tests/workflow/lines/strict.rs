//! A strict reader for each of our twenty problems. It reads line by line, and panics unless the
//! input has the lines and the bounds of the statement.

use std::ops::RangeInclusive;

type Bounds = RangeInclusive<u64>;
/// The statement gives no bound for such a number.
const ANY: Bounds = 1..=u64::MAX;

/// The lines that are still to be read.
struct Lines<'a>(std::iter::Peekable<std::str::Lines<'a>>);

impl Lines<'_> {
    /// One space stands between two numbers. A line may end in a space, as some samples do.
    fn numbers(&mut self) -> Vec<u64> {
        let line = self.0.next().expect("a line is missing");
        line.trim_end().split(' ').map(|word| word.parse().expect(line)).collect()
    }

    /// Reads a line with one number for each of the bounds.
    fn line<const N: usize>(&mut self, bounds: [Bounds; N]) -> [u64; N] {
        let numbers = self.numbers();
        assert!(numbers.iter().zip(bounds).all(|(n, bounds)| bounds.contains(n)), "{numbers:?}");
        numbers.try_into().expect("the line has another length")
    }

    /// Reads a line with a count, and then that many items.
    fn list(&mut self, count: Bounds, item: Bounds) {
        let numbers = self.numbers();
        assert!(count.contains(&numbers[0]), "{numbers:?}");
        require(&numbers[1..], numbers[0], item);
    }

    /// Reads a line with a count, and a line with that many items.
    fn two_lines(&mut self, count: Bounds, item: Bounds) {
        let [count] = self.line([count]);
        require(&self.numbers(), count, item);
    }

    /// Reads a line with a count, and then that many parts.
    fn counted(&mut self, count: Bounds, mut part: impl FnMut(&mut Self)) {
        let [count] = self.line([count]);
        (0..count).for_each(|_| part(self));
    }

    /// Reads parts until the line `last`, or until the end if there is no such line.
    fn until(&mut self, last: Option<&str>, mut part: impl FnMut(&mut Self)) {
        while self.0.peek().copied() != last {
            part(self);
        }
        self.0.next();
    }

    /// Reads a line for each edge, and returns the most edges that touch one vertex.
    fn edges(&mut self, vertices: u64, edges: u64) -> usize {
        let mut degrees = vec![0; vertices as usize + 1];
        for end in (0..edges).flat_map(|_| self.line([1..=vertices, 1..=vertices])) {
            degrees[end as usize] += 1;
        }
        degrees.into_iter().max().unwrap()
    }
}

fn require(items: &[u64], count: u64, bounds: Bounds) {
    assert_eq!(items.len() as u64, count, "{items:?}");
    assert!(items.iter().all(|item| bounds.contains(item)), "{items:?}");
}

pub fn read(problem: &str, input: &str) {
    let lines = &mut Lines(input.lines().peekable());
    let (end, zero) = (None, Some("0"));
    let billion = 1_000_000_000;
    match problem {
        "poj1067" => lines.until(end, |it| _ = it.line([0..=billion, 0..=billion])),
        "poj1082" => lines.counted(ANY, |it| _ = it.line([1900..=2001, 1..=12, 1..=31])),
        "poj1143" => lines.until(zero, |it| it.list(1..=20, 2..=20)),
        "poj1704" => lines.counted(1..=20, |it| it.two_lines(1..=1000, 1..=10_000)),
        "poj1740" => lines.until(zero, |it| it.two_lines(1..=10, 1..=100)),
        "poj2068" => lines.until(zero, |it| {
            let numbers = it.numbers();
            assert!((1..=10).contains(&numbers[0]) && (1..=8192).contains(&numbers[1]));
            require(&numbers[2..], 2 * numbers[0], 1..=16);
        }),
        "poj2234" => lines.until(end, |it| it.list(1..=20, 1..=10_000_000)),
        "poj2311" => lines.until(end, |it| _ = it.line([2..=200, 2..=200])),
        "poj2348" => lines.until(Some("0 0"), |it| _ = it.line([ANY, ANY])),
        "poj2425" => lines.until(end, |it| {
            let [n] = it.line([1..=1000]);
            (0..n).for_each(|_| it.list(0..=n - 1, 0..=n - 1));
            it.until(zero, |it| it.list(1..=10, 0..=n - 1));
        }),
        "poj2484" => lines.until(zero, |it| _ = it.line([1..=1_000_000])),
        "poj2505" => lines.until(end, |it| _ = it.line([2..=4_294_967_294])),
        "poj2599" => {
            let [n, start] = lines.line([1..=1000, ANY]);
            assert!(start <= n && lines.edges(n, n - 1) <= 20, "an airport has too many flights");
        }
        "poj2960" => lines.until(zero, |it| {
            it.list(1..=100, 1..=10_000);
            it.counted(1..=100, |it| it.list(1..=100, 0..=10_000));
        }),
        "poj2975" => lines.until(zero, |it| it.two_lines(1..=1000, 1..=billion)),
        "poj3480" => lines.counted(1..=474, |it| it.two_lines(1..=47, 1..=4747)),
        "poj3533" => lines.until(end, |it| {
            it.counted(ANY, |it| _ = it.line([1..=1000, 1..=1000, 1..=1000]));
        }),
        "poj3537" => _ = lines.line([3..=2000]),
        "poj3710" => lines.until(end, |it| {
            it.counted(1..=99, |it| {
                let [vertices, edges] = it.line([1..=99, 0..=499]);
                it.edges(vertices, edges);
            });
        }),
        "poj3922" => lines.counted(1..=20, |it| _ = it.line([2..=100_000_000, 1..=100_000])),
        _ => panic!("{problem} has no strict reader"),
    }
    assert_eq!(lines.0.next(), None, "a line is left over");
}
