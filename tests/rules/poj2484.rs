//! A Funny Game: take one coin, or two neighbours, from a ring.

use referee::rules::prelude::*;

struct CoinRing;
register!(CoinRing);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Coins {
    Ring(u64),
    /// The lengths of the unbroken rows, ascending.
    Rows(Vec<u64>),
}

fn rows(lengths: Vec<u64>) -> Coins {
    Coins::Rows(lengths.into_iter().filter(|&length| length > 0).sorted().collect())
}

impl Rules for CoinRing {
    type Position = Coins;
    const FRAME: Frame = Frame::ClosedBy("0");
    const ANSWERS: [&str; 2] = ["Alice", "Bob"];
    const CASES: &str = "{1..=30}";

    fn moves(coins: &Coins) -> impl IntoIterator<Item = Coins> {
        let moves: Box<dyn Iterator<Item = Coins>> = match coins {
            &Coins::Ring(n) => Box::new((1..=n.min(2)).map(move |taken| rows(vec![n - taken]))),
            Coins::Rows(all) => Box::new(all.iter().enumerate().flat_map(move |(i, &n)| {
                (1..=n.min(2)).flat_map(move |taken| {
                    (0..=n - taken)
                        .map(move |left| rows(replaced(all, i, [left, n - taken - left])))
                })
            })),
        };
        moves
    }

    fn parts(coins: &Coins) -> Vec<Coins> {
        match coins {
            Coins::Ring(_) => vec![],
            Coins::Rows(all) => all.iter().map(|&n| rows(vec![n])).collect(),
        }
    }

    fn read(input: &mut Tokens) -> Result<Vec<Coins>> {
        Ok(vec![Coins::Ring(input.number(1..)?)])
    }

    fn show(coins: &Coins) -> String {
        match coins {
            Coins::Ring(n) => format!("a ring of {n}"),
            Coins::Rows(all) if all.is_empty() => "no coins".to_owned(),
            Coins::Rows(all) => all.iter().map(|n| format!("a row of {n}")).join(" and "),
        }
    }
}
