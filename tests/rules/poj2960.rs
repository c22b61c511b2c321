//! S-Nim: take a member of S from one heap.

use referee::rules::prelude::*;
use std::rc::Rc;

struct SNim;
register!(SNim);

#[derive(Clone, PartialEq, Eq, Hash)]
struct Table {
    steps: Rc<Vec<u32>>,
    heaps: Vec<u64>,
}

impl Table {
    fn with(&self, heaps: Vec<u64>) -> Self {
        Self { steps: self.steps.clone(), heaps }
    }
}

fn case(steps: Vec<u64>, positions: Vec<Vec<u64>>) -> String {
    format!("{}\n{}\n{}", counted(steps), positions.len(), positions.iter().map(counted).join("\n"))
}

impl Rules for SNim {
    type Position = Table;
    const FRAME: Frame = Frame::ClosedBy("0");
    const ANSWERS: [&str; 2] = ["W", "L"];
    const SEPARATOR: &'static str = "";
    const TABLE: u64 = 3;
    /// The tests put all these sets into one input, and a solution may fill a whole table for each.
    const TESTED: u64 = 4;

    fn moves(table: &Table) -> impl IntoIterator<Item = Table> {
        iproduct!(0..table.heaps.len(), table.steps.iter()).filter_map(|(i, &step)| {
            let left = table.heaps[i].checked_sub(step.into())?;
            Some(table.with(replaced(&table.heaps, i, [left])))
        })
    }

    fn parts(table: &Table) -> Vec<Table> {
        table.heaps.iter().map(|&heap| table.with(vec![heap])).collect()
    }

    fn read(input: &mut Tokens) -> Result<Vec<Table>> {
        let steps = Rc::new(input.list(1..)?.into_iter().sorted().dedup().collect_vec());
        let positions = 0..input.number::<usize>(0..)?;
        positions.map(|_| Ok(Table { steps: steps.clone(), heaps: input.list(0..)? })).collect()
    }

    fn show(table: &Table) -> String {
        format!("{} with S = {{{}}}", spaced(&table.heaps), table.steps.iter().join(", "))
    }

    /// Every S within the range, with one or two heaps of up to twice the range.
    fn small(range: u64) -> Small {
        let sets = (1..=range).powerset().skip(1);
        Small::list(sets.flat_map(move |steps| {
            multisets(1..=range.saturating_mul(2), 2)
                .map(move |heaps| case(steps.clone(), vec![heaps]))
        }))
    }

    fn random() -> impl Strategy<Value = String> {
        let positions = vec(vec(0..=16u64, 1..=3), 1..=4);
        let steps = vec(1..=9u64, 1..=5).prop_map(|steps| steps.into_iter().unique().collect());
        (steps, positions).prop_map(|(steps, positions)| case(steps, positions))
    }
}
