//! Uniform grids and canonical forms that must be the same on every target and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use sudokit::{Board, Cell, UniformSolution};

/// The first and the thousandth grid of one stream.
const GRIDS: [&str; 2] = [
    "648512397713496852529873416294657183137948625865321974351769248482135769976284531",
    "297465138486319275351728946138956724624137859579284361843592617915673482762841593",
];

/// The canonical forms of the first grid and of every fourth cell of it.
const FORMS: [&str; 2] = [
    "123456789456789123798213564214567398385194276679328451562931847841675932937842615",
    ".....1..2..1....3..2..4.1.......5..6.7..8.2..8..7.......8....7..5..2.3..9..5.....",
];

/// Panics on any mismatch.
#[inline(never)] // Its frame would add to that of whatever a microcontroller runs next.
pub fn check() {
    let [first, thousandth] = GRIDS.map(|line| line.parse::<Board>().unwrap());
    let mut grids = Xoshiro256PlusPlus::from_seed([6; 32]).sample_iter(UniformSolution);
    assert_eq!(grids.next(), Some(first));
    assert_eq!(grids.nth(998), Some(thousandth));

    let mut sparse = first;
    Cell::ALL.into_iter().filter(|cell| cell.index() % 4 != 0).for_each(|cell| sparse.clear(cell));
    assert_eq!(
        [first, sparse].map(|board| board.canonical()),
        FORMS.map(|line| line.parse::<Board>().unwrap())
    );
}
