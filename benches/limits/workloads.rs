//! An input for each problem, at its statement's bounds.

use anyhow::Result;
use fastrand::Rng;
use itertools::Itertools;
use referee::rules::{counted, spaced, Frame};
use std::fs::File;
use std::io::{BufWriter, Write};
use std::ops::RangeInclusive;
use std::path::Path;

pub struct Workload {
    pub problem: &'static str,
    pub description: &'static str,
    frame: Frame,
    cases: u64,
    /// The text of the case with this index.
    case: fn(&mut Rng, u64) -> String,
}

impl Workload {
    /// Writes the input, with `times` as many cases.
    pub fn write(&self, path: &Path, times: u64) -> Result<()> {
        let mut file = BufWriter::new(File::create(path)?);
        let mut rng = Rng::with_seed(0);
        if self.frame == Frame::Counted {
            writeln!(file, "{}", self.cases * times)?;
        }
        for index in 0..self.cases * times {
            writeln!(file, "{}", (self.case)(&mut rng, index % self.cases))?;
        }
        if let Frame::ClosedBy(terminator) = self.frame {
            writeln!(file, "{terminator}")?;
        }
        Ok(file.flush()?)
    }
}

const ZERO: Frame = Frame::ClosedBy("0");

pub static WORKLOADS: &[Workload] = &[
    Workload {
        problem: "poj1067",
        description: "100,000 pairs up to 10^9",
        frame: Frame::ToTheEnd,
        cases: 100_000,
        case: |rng, _| spaced(any(rng, 2, 0..=1_000_000_000)),
    },
    Workload {
        problem: "poj1082",
        description: "100,000 dates",
        frame: Frame::Counted,
        cases: 100_000,
        case: |rng, _| spaced([rng.u32(1900..=2000), rng.u32(1..=12), rng.u32(1..=28)]),
    },
    Workload {
        problem: "poj1143",
        description: "200 openings, at most one number named",
        frame: ZERO,
        cases: 200,
        case: |rng, _| {
            let named = rng.u64(11..=21);
            counted((2..=20).filter(|&open| open != named))
        },
    },
    Workload {
        problem: "poj1704",
        description: "20 strips of 1000 pieces",
        frame: Frame::Counted,
        cases: 20,
        case: |rng, _| counted(distinct(rng, 1000, 1..=10_000)),
    },
    Workload {
        problem: "poj1740",
        description: "20,000 games of 10 heaps",
        frame: ZERO,
        cases: 20_000,
        case: |rng, _| counted(any(rng, 10, 1..=100)),
    },
    Workload {
        problem: "poj2068",
        description: "8 games of 20 seats and 8192 stones",
        frame: ZERO,
        cases: 8,
        case: |rng, _| format!("10 8192 {}", spaced(any(rng, 20, 1..=16))),
    },
    Workload {
        problem: "poj2234",
        description: "10,000 games of 20 heaps",
        frame: Frame::ToTheEnd,
        cases: 10_000,
        case: |rng, _| counted(any(rng, 20, 1..=10_000_000)),
    },
    Workload {
        problem: "poj2311",
        description: "all 39,601 sheets, scrambled",
        frame: Frame::ToTheEnd,
        cases: 199 * 199,
        case: |_, index| {
            let sheet = index * 7919 % (199 * 199);
            spaced([2 + sheet / 199, 2 + sheet % 199])
        },
    },
    Workload {
        problem: "poj2348",
        description: "2,000,000 pairs of 31 bits",
        frame: Frame::ClosedBy("0 0"),
        cases: 2_000_000,
        case: |rng, _| format!("{} {}", rng.u32(1..1 << 31), rng.u32(1..1 << 31)),
    },
    Workload {
        problem: "poj2425",
        description: "a complete graph of 1000, 1000 queries",
        frame: Frame::ToTheEnd,
        cases: 1,
        case: complete_graph,
    },
    Workload {
        problem: "poj2484",
        description: "100,000 rings up to 10^6",
        frame: ZERO,
        cases: 100_000,
        case: |rng, _| rng.u32(1..=1_000_000).to_string(),
    },
    Workload {
        problem: "poj2505",
        description: "100,000 goals of 32 bits",
        frame: Frame::ToTheEnd,
        cases: 100_000,
        case: |rng, _| rng.u32(2..u32::MAX).to_string(),
    },
    Workload {
        problem: "poj2599",
        description: "50 trees of 1000 airports",
        frame: Frame::ToTheEnd,
        cases: 50,
        case: |rng, _| format!("1000 {}\n{}", rng.u32(1..=1000), tree(rng, 1000)),
    },
    Workload {
        problem: "poj2960",
        description: "4 full sets",
        frame: ZERO,
        cases: 4,
        case: full_set,
    },
    Workload {
        problem: "poj2975",
        description: "2030 games of 1000 heaps",
        frame: ZERO,
        cases: 2030,
        case: |rng, _| counted(any(rng, 1000, 1..=1_000_000_000)),
    },
    Workload {
        problem: "poj3480",
        description: "474 games of 47 heaps",
        frame: Frame::Counted,
        cases: 474,
        case: |rng, _| counted(any(rng, 47, 1..=4747)),
    },
    Workload {
        problem: "poj3533",
        description: "100 games of 1000 lights",
        frame: Frame::ToTheEnd,
        cases: 100,
        case: |rng, _| format!("1000\n{}", lines(1000, || spaced(any(rng, 3, 1..=1000)))),
    },
    Workload {
        problem: "poj3537",
        description: "a row of 2000",
        frame: Frame::ToTheEnd,
        cases: 1,
        case: |_, _| "2000".to_owned(),
    },
    Workload {
        problem: "poj3710",
        description: "10 games of 99 trees of 99 vertices",
        frame: Frame::ToTheEnd,
        cases: 10,
        case: |rng, _| format!("99\n{}", lines(99, || tree_with_cycles(rng))),
    },
    Workload {
        problem: "poj3922",
        description: "20 games near n = 10^8, k = 10^5",
        frame: Frame::Counted,
        cases: 20,
        case: |rng, _| spaced([100_000_000 - rng.u32(..1000), 100_000 - rng.u32(..100)]),
    },
];

fn any(rng: &mut Rng, count: usize, range: RangeInclusive<u32>) -> Vec<u32> {
    (0..count).map(|_| rng.u32(range.clone())).collect()
}

fn distinct(rng: &mut Rng, count: usize, range: RangeInclusive<u32>) -> Vec<u32> {
    let mut all = range.collect_vec();
    rng.shuffle(&mut all);
    all.truncate(count);
    all
}

fn lines(count: usize, line: impl FnMut() -> String) -> String {
    std::iter::repeat_with(line).take(count).join("\n")
}

fn tree(rng: &mut Rng, vertices: u32) -> String {
    (2..=vertices).map(|vertex| spaced([rng.u32(1..vertex), vertex])).join("\n")
}

fn tree_with_cycles(rng: &mut Rng) -> String {
    let trunk = tree(rng, 51);
    let mut triangles = (52..=98).step_by(2).map(|a: u32| {
        let foot = rng.u32(1..=51);
        let b = a + 1;
        format!("{foot} {a}\n{a} {b}\n{b} {foot}")
    });
    format!("99 122\n{trunk}\n{}", triangles.join("\n"))
}

/// With the vertices in no topological order.
fn complete_graph(rng: &mut Rng, _: u64) -> String {
    let rank = distinct(rng, 1000, 0..=999);
    let mut successors =
        (0..1000).map(|from| counted((0..1000).filter(|&to| rank[to] > rank[from])));
    format!(
        "1000\n{}\n{}\n0",
        successors.join("\n"),
        lines(1000, || counted(any(rng, 10, 0..=999)))
    )
}

fn full_set(rng: &mut Rng, _: u64) -> String {
    let steps = counted(distinct(rng, 100, 1..=10_000));
    format!("{steps}\n100\n{}", lines(100, || counted(any(rng, 100, 0..=10_000))))
}
