//! A simple stone game: take at most k times what the opponent just took.

use referee::rules::prelude::*;

struct Multiples;
register!(Multiples);

#[derive(Clone, PartialEq, Eq, Hash)]
struct Heap {
    stones: u64,
    /// The most that the mover may take.
    most: u64,
    k: u64,
}

impl Rules for Multiples {
    type Position = Heap;
    const FRAME: Frame = Frame::Counted;
    const CASES: &str = "{2..=70} {1..=50}";
    const TABLE: u64 = 22;
    /// The tests put all these games into one input, which may hold at most 20.
    const TESTED: u64 = 5;

    fn moves(&Heap { stones, most, k }: &Heap) -> impl IntoIterator<Item = Heap> {
        (1..=most).map(move |taken| {
            let stones = stones - taken;
            Heap { stones, most: taken.saturating_mul(k).min(stones), k }
        })
    }

    fn read(input: &mut Tokens) -> Result<Vec<Heap>> {
        let stones = input.number(1..)?;
        Ok(vec![Heap { stones, most: stones - 1, k: input.number(1..)? }])
    }

    fn show(Heap { stones, most, k }: &Heap) -> String {
        format!("a heap of {stones}, taking at most {most}, k = {k}")
    }

    fn answer(verdict: &Verdict<Heap>) -> String {
        let taken = verdict.winning_moves.iter().map(|next| verdict.position.stones - next.stones);
        format!(
            "Case {}: {}",
            verdict.case,
            taken.min().map_or("lose".to_owned(), |x| x.to_string())
        )
    }
}
