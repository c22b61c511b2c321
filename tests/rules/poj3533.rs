//! Light Switching Game: flip the corners of a box whose far corner is lit.

use referee::rules::prelude::*;

struct Switching;
register!(Switching);

/// The lit lights, ascending.
type Lit = Vec<[u16; 3]>;

/// Flips each of the `lights`. A light with a coordinate of 0 is outside the grid.
fn flipped(lit: &[[u16; 3]], lights: impl IntoIterator<Item = [u16; 3]>) -> Lit {
    let mut lit = lit.to_vec();
    for light in lights.into_iter().filter(|light| !light.contains(&0)) {
        match lit.binary_search(&light) {
            Ok(at) => _ = lit.remove(at),
            Err(at) => lit.insert(at, light),
        }
    }
    lit
}

fn case(lights: Lit) -> String {
    chain([lights.len().to_string()], lights.iter().map(spaced)).join("\n")
}

impl Rules for Switching {
    type Position = Lit;
    const FRAME: Frame = Frame::ToTheEnd;
    const ANSWERS: [&str; 2] = ["No", "Yes"];
    const TABLE: u64 = 2;
    const TESTED: u64 = 3;

    fn moves(lit: &Lit) -> impl IntoIterator<Item = Lit> {
        lit.iter().flat_map(move |&[x, y, z]| {
            iproduct!(0..x, 0..y, 0..z).map(move |(a, b, c)| {
                flipped(lit, iproduct!([a, x], [b, y], [c, z]).map(<[u16; 3]>::from))
            })
        })
    }

    fn parts(lit: &Lit) -> Vec<Lit> {
        lit.iter().map(|&light| vec![light]).collect()
    }

    fn read(input: &mut Tokens) -> Result<Vec<Lit>> {
        let lights = 0..input.number::<usize>(0..)?;
        let light = |_| Ok([input.number(0..)?, input.number(0..)?, input.number(0..)?]);
        Ok(vec![flipped(&[], lights.map(light).collect::<Result<Lit>>()?)])
    }

    fn show(lit: &Lit) -> String {
        format!("{{{}}}", lit.iter().map(spaced).join(", "))
    }

    /// Every pattern with a lit light in a box of 2 × 2 × range.
    fn small(range: u64) -> Small {
        let grid = iproduct!(1..=2, 1..=2, 1..=range.try_into().unwrap_or(u16::MAX));
        Small::list(grid.map(<[u16; 3]>::from).powerset().skip(1).map(case))
    }

    /// The search meets every pattern of the box, so the box has at most ten lights.
    fn random() -> impl Strategy<Value = String> {
        let shapes = proptest::sample::select(vec![[1u16, 1, 8], [2, 2, 2], [1, 3, 3], [1, 2, 5]]);
        let boxes = shapes.prop_shuffle();
        let lights = boxes.prop_flat_map(|[x, y, z]| vec([1..=x, 1..=y, 1..=z], 1..=4));
        lights.prop_map(|lights| case(lights.into_iter().unique().collect()))
    }
}
