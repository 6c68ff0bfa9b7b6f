//! The complete searches behind each level that the generator refuses at once.
//!
//! What the techniques of a level solve, they also solve with a further given. So only the puzzles
//! that can spare no given need be graded.

use std::collections::{BTreeSet, HashMap};

use sudokit::Level;
use sudokit::variant::{Board, Cell, Kind, Puzzle, Regions, Rule};

/// A set of cells, by their places in reading order.
type Cells = u64;

fn members(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (cells != 0).then(|| cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        first
    })
}

fn empty(kind: &str) -> Board {
    kind.parse::<Kind>().unwrap().empty_board().unwrap()
}

fn grids(layout: &Board) -> Vec<Vec<u8>> {
    layout.solutions().map(|grid| grid.digits().to_vec()).collect()
}

fn level(board: Board) -> Level {
    Puzzle::try_from(board).unwrap().level()
}

/// Visits each set of givens that has a cell of all the `differences`, and none to spare. By given,
/// `sole` has the differences that it alone has a cell of.
fn minimal_sets(
    givens: Cells,
    mut allowed: Cells,
    differences: &[Cells],
    sole: &[Vec<Cells>],
    visit: &mut dyn FnMut(Cells),
) {
    let Some(next) = differences.iter().min_by_key(|&cells| (cells & allowed).count_ones()) else {
        return visit(givens);
    };
    for cell in members(next & allowed).map(|cell| 1 << cell) {
        allowed ^= cell;
        if sole.iter().any(|own| own.iter().all(|cells| cells & cell != 0)) {
            continue;
        }
        let (met, unmet): (Vec<_>, Vec<_>) =
            differences.iter().partition(|&cells| cells & cell != 0);
        let unshared =
            |own: &Vec<Cells>| own.iter().copied().filter(|cells| cells & cell == 0).collect();
        let sole: Vec<_> = sole.iter().map(unshared).chain([met]).collect();
        minimal_sets(givens | cell, allowed, &unmet, &sole, visit);
    }
}

/// The hardest level of any puzzle on a `layout` to which all digits are alike.
fn hardest(layout: &Board) -> Option<Level> {
    let (grids, mut hardest) = (grids(layout), None);
    for grid in grids.iter().filter(|grid| grid[..layout.size()].is_sorted()) {
        let difference = |other: &Vec<u8>| {
            (0..grid.len()).map(|cell| Cells::from(grid[cell] != other[cell]) << cell).sum()
        };
        let all: BTreeSet<Cells> =
            grids.iter().map(difference).filter(|&cells| cells != 0).collect();
        let is_least = |cells: &Cells| all.range(..cells).all(|other| other & !cells != 0);
        let differences: Vec<_> = all.iter().copied().filter(is_least).collect();
        minimal_sets(0, Cells::MAX, &differences, &[], &mut |givens| {
            let mut digits = vec![0; grid.len()];
            members(givens).for_each(|cell| digits[cell] = grid[cell]);
            hardest = hardest.max(Some(level(layout.with_digits(&digits).unwrap())));
        });
    }
    hardest
}

/// Each way to cut a 4x4 into connected pieces of these sizes.
fn cuttings(sizes: &[u32]) -> Vec<Vec<Cells>> {
    fn cut(left: Cells, pieces: &[Cells]) -> Vec<Vec<Cells>> {
        if left == 0 {
            return vec![Vec::new()];
        }
        let fits = |&&piece: &&Cells| {
            piece & !left == 0 && piece.trailing_zeros() == left.trailing_zeros()
        };
        let with = |&piece: &Cells| {
            cut(left ^ piece, pieces).into_iter().map(move |rest| [rest, vec![piece]].concat())
        };
        pieces.iter().filter(fits).flat_map(with).collect()
    }
    let grown = |cells: Cells| {
        cells | cells << 4 | cells >> 4 | (cells & 0x7777) << 1 | (cells & 0xeeee) >> 1
    };
    let is_piece = |&piece: &Cells| {
        let first = piece & piece.wrapping_neg();
        sizes.contains(&piece.count_ones())
            && (0..3).fold(first, |reached, _| grown(reached) & piece) == piece
    };
    cut(0xffff, &Vec::from_iter((1..=0xffff).filter(is_piece)))
}

/// The rules of each 4x4 kind without clues.
fn four_by_fours() -> impl Iterator<Item = Board> {
    let houses = ["", "diagonal", "windoku", "diagonal windoku"].into_iter();
    houses.flat_map(|houses| {
        ["", "anti-knight"].map(|knight| empty(&format!("4x4 {houses} {knight}")))
    })
}

#[test]
fn no_four_by_four_with_boxes_is_above_medium() {
    assert_eq!(four_by_fours().filter_map(|layout| hardest(&layout)).max(), Some(Level::Medium));
}

#[test]
#[ignore = "a long search"]
fn no_four_by_four_jigsaw_is_above_hard() {
    let (jigsaws, mut levels) = (cuttings(&[4]), Vec::new());
    assert_eq!(jigsaws.len(), 117);
    for boxed in four_by_fours() {
        for pieces in &jigsaws {
            let region =
                |cell: u32| pieces.iter().position(|piece| piece >> cell & 1 != 0).unwrap() as u8;
            let regions = Regions::Irregular((0..16).map(region).collect());
            let mut layout = Board::with_regions(4, regions).unwrap();
            boxed.rules().iter().for_each(|rule| layout.add_rule(rule.clone()).unwrap());
            levels.extend(hardest(&layout));
        }
    }
    assert_eq!(levels.into_iter().max(), Some(Level::Hard));
}

/// From Medium up the generator gives no digit, and a cage has under four cells. One may be a single
/// cell, or five under eightfold symmetry, whose cages are the same upside down.
#[test]
#[ignore = "a long search"]
fn no_four_by_four_killer_is_above_hard() {
    let (plain, mut hardest) = (empty("4x4"), None);
    let (grids, cells) = (grids(&plain), Vec::<Cell>::from_iter(plain.cells()));
    let flipped = |cage: Cells| members(cage).map(|cell| 1 << (cell ^ 12)).sum::<Cells>();
    let may_be_drawn = |cages: &&Vec<Cells>| {
        let singles = cages.iter().filter(|cage| cage.is_power_of_two()).count();
        singles <= 1 || singles <= 5 && cages.iter().all(|&cage| cages.contains(&flipped(cage)))
    };
    for cages in cuttings(&[1, 2, 3]).iter().filter(may_be_drawn) {
        let mut solutions = HashMap::new();
        for grid in &grids {
            let sum = |&cage: &Cells| {
                let digits = members(cage).fold(0_u32, |digits, cell| digits | 1 << grid[cell]);
                let sum: u32 = members(cage).map(|cell| u32::from(grid[cell])).sum();
                (digits.count_ones() == cage.count_ones()).then_some(sum)
            };
            if let Some(sums) = cages.iter().map(sum).collect::<Option<Vec<_>>>() {
                *solutions.entry(sums).or_insert(0) += 1;
            }
        }
        for (sums, _) in solutions.into_iter().filter(|&(_, count)| count == 1) {
            let mut board = plain.clone();
            for (&cage, sum) in cages.iter().zip(sums) {
                let cells = members(cage).map(|cell| cells[cell]).collect();
                board.add_rule(Rule::Cage { cells, sum }).unwrap();
            }
            hardest = hardest.max(Some(level(board)));
        }
    }
    assert_eq!(hardest, Some(Level::Hard));
}

#[test]
#[ignore = "a long search"]
fn no_six_by_six_anti_knight_is_above_hard() {
    assert_eq!(hardest(&empty("6x6 anti-knight")), Some(Level::Hard));
}
