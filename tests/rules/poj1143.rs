//! Number Game: name a number; sums of multiples of the named ones are barred.

use referee::rules::prelude::*;

struct Numbers;
register!(Numbers);

/// The open numbers, ascending.
type Open = Vec<usize>;

/// What is left of `open` when `named` and all the barred numbers are added up in every way.
fn without_sums(open: &[usize], named: &[usize]) -> Open {
    let largest = open.last().copied().unwrap_or(0);
    let terms = (2..=largest).filter(|n| named.contains(n) || !open.contains(n)).collect_vec();
    let mut is_sum = vec![true];
    for n in 1..=largest {
        is_sum.push(terms.iter().any(|&term| term <= n && is_sum[n - term]));
    }
    open.iter().copied().filter(|&n| !is_sum[n]).collect()
}

impl Rules for Numbers {
    type Position = Open;
    const FRAME: Frame = Frame::ClosedBy("0");
    const TABLE: u64 = 12;
    const TESTED: u64 = 20;

    fn moves(open: &Open) -> impl IntoIterator<Item = Open> {
        open.iter().map(|&named| without_sums(open, &[named]))
    }

    fn read(input: &mut Tokens) -> Result<Vec<Open>> {
        let open = input.list(2..=40)?.into_iter().sorted().dedup().collect_vec();
        ensure!(without_sums(&open, &[]) == open, "a sum of barred numbers is open");
        Ok(vec![open])
    }

    fn show(open: &Open) -> String {
        format!("{{{}}}", spaced(open))
    }

    fn answer(verdict: &Verdict<Open>) -> String {
        let named = |left: &Open| *verdict.position.iter().find(|n| !left.contains(n)).unwrap();
        let moves = spaced(verdict.winning_moves.iter().map(named));
        let line =
            verdict.say(&format!("The winning moves are: {moves}"), "There's no winning move.");
        format!("Test Case #{}\n{line}\n", verdict.case)
    }

    /// Every position that play can reach, by its largest number.
    fn small(range: u64) -> Small {
        let mut known: Vec<Open> = vec![vec![]];
        let positions = (2..=range as usize).flat_map(move |n| {
            let longer = known.iter().map(|open| [open, &[n][..]].concat());
            let longer = longer.filter(|open| without_sums(open, &[]) == *open).collect_vec();
            known.extend(longer.clone());
            longer
        });
        Small::list(positions.map(counted))
    }

    fn random() -> impl Strategy<Value = String> {
        let open = (2..=16usize, vec(3..=16usize, 0..=4))
            .prop_map(|(largest, named)| without_sums(&(2..=largest).collect_vec(), &named));
        open.prop_shuffle().prop_map(counted)
    }
}
