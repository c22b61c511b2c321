//! A multiplication game: multiply by 2 to 9, and be the first to reach the goal.

use referee::rules::prelude::*;

struct Multiplying;
register!(Multiplying);

#[derive(Clone, PartialEq, Eq, Hash)]
struct Race {
    product: u128,
    goal: u64,
}

impl Rules for Multiplying {
    type Position = Race;
    const FRAME: Frame = Frame::ToTheEnd;
    const ANSWERS: [&str; 2] = ["Stan wins.", "Ollie wins."];
    const TABLE: u64 = 341;
    const TESTED: u64 = 3000;

    fn moves(&Race { product, goal }: &Race) -> impl IntoIterator<Item = Race> {
        let factors = (2..=9).filter(move |_| product < goal.into());
        factors.map(move |factor| Race { product: product * factor, goal })
    }

    fn read(input: &mut Tokens) -> Result<Vec<Race>> {
        Ok(vec![Race { product: 1, goal: input.number(2..)? }])
    }

    fn show(Race { product, goal }: &Race) -> String {
        format!("product {product}, goal {goal}")
    }

    fn small(range: u64) -> Small {
        Small::Row(2..=range)
    }

    fn random() -> impl Strategy<Value = String> {
        (2..=4_294_967_294u64, 0..30u32).prop_map(|(n, shift)| u64::max(n >> shift, 2).to_string())
    }
}
