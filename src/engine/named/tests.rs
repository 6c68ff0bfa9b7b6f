//! The searches against filled grids, on several layouts.

use alloc::vec;
use alloc::vec::Vec;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::{Argument, Geometry, find, simplest};
use crate::engine::{CellId, Cells, Mask, mask};
use crate::vocabulary::Technique::{self, *};

fn named() -> impl Iterator<Item = Technique> {
    Technique::ALL.iter().copied().filter(|technique| (RemotePair..=AlsChain).contains(technique))
}

/// Rows, columns, the regions that `region` numbers, and perhaps the diagonal or knights' moves.
fn layout(size: usize, region: &dyn Fn(usize, usize) -> usize, extra: &str) -> Geometry {
    let cells = |has: &dyn Fn(usize, usize) -> bool| -> Cells {
        (0..size * size).filter(|at| has(at / size, at % size)).map(|at| at as CellId).collect()
    };
    let kinds: [&dyn Fn(usize, usize) -> usize; 3] = [&|row, _| row, &|_, column| column, region];
    let house = |at: usize| cells(&|row, column| kinds[at / size](row, column) == at % size);
    let mut houses: Vec<Cells> = (0..3 * size).map(house).collect();
    houses.extend((extra == "diagonal").then(|| cells(&|row, column| row == column)));
    let seen = |at: usize| {
        let leaps = cells(&|row, column| {
            extra == "knight" && row.abs_diff(at / size) * column.abs_diff(at % size) == 2
        });
        let own = houses.iter().filter(|house| house.contains(at as CellId));
        own.fold(leaps, |seen, &house| seen | house) - Cells::of(&[at as CellId])
    };
    let seen = (0..size * size).map(seen).collect();
    Geometry::new(size, houses, 2 * size..3 * size, seen, extra != "knight")
}

fn boxes(height: usize, width: usize, extra: &str) -> Geometry {
    layout(height * width, &|row, column| row / height * height + column / width, extra)
}

fn jigsaw() -> Geometry {
    let map = ["000011", "002111", "222133", "224333", "444355", "445555"];
    layout(6, &|row, column| usize::from(map[row].as_bytes()[column] - b'0'), "")
}

/// Fills the cells of `grid` that are 0, at random.
fn fill(geometry: &Geometry, grid: &mut [Mask], random: &mut SmallRng) -> bool {
    let options = |at: usize| {
        let seen = geometry.seen[at].iter();
        seen.fold(mask::all(geometry.size), |left, other| left & !grid[usize::from(other)])
    };
    let empty = (0..grid.len()).filter(|&at| grid[at] == 0).map(|at| (at, options(at)));
    let Some((at, digits)) = empty.min_by_key(|cell| cell.1.count_ones()) else { return true };
    let mut digits: Vec<Mask> = mask::singles(digits).collect();
    while !digits.is_empty() {
        grid[at] = digits.swap_remove(random.random_range(0..digits.len()));
        if fill(geometry, grid, random) {
            return true;
        }
    }
    grid[at] = 0;
    false
}

fn grids(geometry: &Geometry, count: usize, random: &mut SmallRng) -> Vec<Vec<Mask>> {
    let mut grids = vec![vec![0; geometry.size.pow(2)]; count];
    assert!(grids.iter_mut().all(|grid| fill(geometry, grid, random)));
    grids
}

/// The candidates of `blocks` for each cell.
fn by_cell(blocks: &[(Cells, Mask)], cells: usize) -> Vec<Mask> {
    let at = |cell| blocks.iter().filter(move |block| block.0.contains(cell as CellId));
    (0..cells).map(|cell| at(cell).fold(0, |all, block| all | block.1)).collect()
}

fn meet(a: &[Mask], b: &[Mask]) -> bool {
    a.iter().zip(b).any(|(a, b)| a & b != 0)
}

/// Any grid that agrees with the premises must agree with the conclusion, whatever else it holds.
fn check(argument: &Argument, geometry: &Geometry, candidates: &[Mask], grids: &[Vec<Mask>]) {
    let ruled_out = by_cell(&argument.ruled_out, candidates.len());
    assert!(meet(&ruled_out, candidates), "{argument:?} eliminates nothing");
    let mut absent = by_cell(&argument.premises, candidates.len());
    absent.iter_mut().zip(candidates).for_each(|(absent, present)| *absent &= !present);
    for grid in grids.iter().filter(|grid| !meet(grid, &absent) && meet(grid, &ruled_out)) {
        // A hidden rectangle rules out only grids that stay valid with its digits swapped.
        assert_eq!(argument.technique, HiddenRectangle, "{argument:?} fails on {grid:?}");
        let mut twin = grid.clone();
        argument.cells.iter().for_each(|cell| twin[usize::from(cell)] ^= argument.digits);
        for (&digit, seen) in twin.iter().zip(&geometry.seen) {
            assert!(
                mask::is_settled(digit) && seen.iter().all(|at| twin[usize::from(at)] != digit)
            );
        }
    }
}

#[test]
fn conclusions_follow_from_the_premises_alone() {
    let random = &mut SmallRng::seed_from_u64(1);
    let mut unseen: Vec<Technique> = named().collect();
    let small = ["", "diagonal", "knight"].map(|extra| boxes(2, 3, extra));
    for geometry in small.into_iter().chain([jigsaw(), boxes(3, 3, "")]) {
        let grids = grids(&geometry, 300, random);
        for (nth, solution) in grids.iter().enumerate().take(12) {
            // Each cell has its digit and a few more, often the same ones so that pairs repeat.
            let mut noise = |digit: Mask| match digit {
                1 | 2 if nth % 4 == 0 => 3,
                _ => {
                    (0..=nth % 2).fold(0, |all, _| all | 1 << random.random_range(0..geometry.size))
                }
            };
            let mut candidates: Vec<Mask> = solution.iter().map(|&at| at | noise(at)).collect();
            candidates.iter_mut().for_each(|digits| *digits ^= mask::if_settled(*digits));
            for (at, seen) in geometry.seen.iter().enumerate() {
                if candidates[at] == 0 {
                    seen.iter().for_each(|other| candidates[usize::from(other)] &= !solution[at]);
                }
            }
            let mut arguments = simplest(&geometry, &candidates, &mut || false).unwrap();
            // Loose positions have a great many long chains of sets.
            for technique in named().filter(|&technique| technique < AlsXyWing || nth == 2) {
                let found = find(technique, &geometry, &candidates);
                assert!(found.iter().all(|argument| argument.technique == technique));
                unseen.retain(|&other| other != technique || found.is_empty());
                let stride = found.len() / 20 + 1;
                arguments.extend(found.into_iter().step_by(stride));
            }
            for argument in arguments {
                assert!(geometry.is_plain || argument.technique != HiddenRectangle);
                check(&argument, &geometry, &candidates, &grids);
            }
        }
    }
    assert_eq!(unseen, []);
}

/// Every search ends, within its bound, and each instance eliminates something.
fn check_bounds(geometry: &Geometry, candidates: &[Mask]) {
    let rounds = named().map(|technique| find(technique, geometry, candidates));
    for found in rounds.chain([simplest(geometry, candidates, &mut || false).unwrap()]) {
        assert!(found.len() <= 4096);
        found.iter().step_by(16).for_each(|argument| check(argument, geometry, candidates, &[]));
    }
}

#[test]
fn candidates_without_a_solution_give_a_bounded_answer() {
    let random = &mut SmallRng::seed_from_u64(2);
    for geometry in [boxes(1, 1, ""), boxes(2, 2, "knight"), boxes(2, 3, "diagonal")] {
        let (all, cells) = (mask::all(geometry.size), geometry.size.pow(2));
        for digits in [0, 1, 3, 7, all] {
            check_bounds(&geometry, &vec![digits & all; cells]);
        }
        let mut sparse = || all & random.random::<Mask>() & random.random::<Mask>();
        check_bounds(&geometry, &(0..cells).map(|_| sparse()).collect::<Vec<_>>());
    }
}

#[test]
fn the_largest_grid_gives_a_bounded_answer() {
    for digits in [3 << 23, mask::all(25)] {
        check_bounds(&boxes(5, 5, ""), &[digits; 625]);
    }
}
