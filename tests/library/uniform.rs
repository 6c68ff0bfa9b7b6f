//! `UniformSolution` on seeded samples. The exact argument is tested beside its tables.

use std::convert::Infallible;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, TryRng};
use sudokit::{Board, UniformSolution};

use crate::common::rng;

type Rows = [[u8; 9]; 9];

const SAMPLE: usize = 200_000;

fn sample() -> impl Iterator<Item = Board> {
    rng(1).sample_iter(UniformSolution).take(SAMPLE)
}

fn both_ways(grid: Board) -> [Rows; 2] {
    let rows = Rows::from(grid);
    [rows, std::array::from_fn(|column| rows.map(|row| row[column]))]
}

/// Asserts that `count` of the sample is within 4.5 standard deviations of `probability`.
#[track_caller]
fn assert_share(count: usize, probability: f64) {
    let expected = SAMPLE as f64 * probability;
    let deviations = (count as f64 - expected) / (expected * (1.0 - probability)).sqrt();
    assert!(deviations.abs() < 4.5, "{count} against {expected}");
}

#[test]
fn every_grid_is_solved_and_new() {
    let mut grids: Vec<_> = sample().filter(Board::is_solved).collect();
    grids.sort_unstable();
    grids.dedup();
    assert_eq!(grids.len(), SAMPLE);
}

/// Rectangles inside a band whose two digits can trade places.
fn unavoidable_rectangles(rows: Rows) -> usize {
    let pairs = || (0..9).flat_map(|a| (a + 1..9).map(move |b| (a, b)));
    let between = |(upper, lower): (usize, usize)| {
        let (upper, lower) = (rows[upper], rows[lower]);
        pairs().filter(|&(a, b)| upper[a] == lower[b] && upper[b] == lower[a]).count()
    };
    pairs().filter(|(upper, lower)| upper / 3 == lower / 3).map(between).sum()
}

#[test]
fn a_grid_has_11_58_four_cell_unavoidable_sets() {
    let sets: usize = sample().flat_map(both_ways).map(unavoidable_rectangles).sum();
    let mean = sets as f64 / SAMPLE as f64;
    // The standard error is 0.008. Depth-first fills are off by about 1.
    assert!((mean - 11.58).abs() < 0.03, "{mean}");
}

#[test]
fn every_digit_is_equally_likely_in_every_cell() {
    let mut counts = [[0; 9]; 81];
    for grid in sample() {
        grid.iter().for_each(|(cell, digit)| {
            counts[cell.index()][usize::from(digit.unwrap().get()) - 1] += 1
        });
    }
    counts.into_iter().flatten().for_each(|count| assert_share(count, 1.0 / 9.0));
}

/// The sampler builds bands and never looks at stacks, so a bias would set the two apart.
#[test]
fn bands_and_stacks_are_pure_equally_often() {
    let is_pure = |band: &[[u8; 9]]| {
        let holds_first_three = |row: &[u8; 9]| band[0][..3].iter().all(|d| row[3..6].contains(d));
        band.iter().any(holds_first_three)
    };
    let mut counts = [0; 6];
    for grid in sample() {
        for (count, band) in counts.iter_mut().zip(both_ways(grid).as_flattened().chunks(3)) {
            *count += usize::from(is_pure(band));
        }
    }
    let share = counts.iter().sum::<usize>() as f64 / (6 * SAMPLE) as f64;
    assert!((share - 0.036).abs() < 0.001, "{share}");
    counts.into_iter().for_each(|count| assert_share(count, share));
}

#[test]
fn only_whole_words_are_drawn() {
    struct WordsOnly(Xoshiro256PlusPlus);
    impl TryRng for WordsOnly {
        type Error = Infallible;
        fn try_next_u64(&mut self) -> Result<u64, Infallible> {
            self.0.try_next_u64()
        }
        fn try_next_u32(&mut self) -> Result<u32, Infallible> {
            panic!("drew half a word")
        }
        fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
            panic!("drew bytes")
        }
    }
    let grids = WordsOnly(rng(1)).sample_iter(UniformSolution);
    assert!(grids.take(100).eq(sample().take(100)));
}
