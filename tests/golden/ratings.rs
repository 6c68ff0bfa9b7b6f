//! Ratings, and orders for a rating. Ties are settled in floating point, so each target checks.

extern crate alloc;

use alloc::string::ToString;

use sudokit::{Board, Generator, Level, Order, Puzzle, Rating, Symmetry, Technique};

use super::{assert_line, digest};

pub fn check() {
    // These puzzles span the scale, up to one with only a lower bound.
    for line in include_str!("ratings.txt").lines() {
        let (givens, ratings) = line.split_once(' ').unwrap();
        let puzzle = Puzzle::try_from(givens.parse::<Board>().unwrap()).unwrap();
        assert_eq!(puzzle.ratings().to_string(), ratings, "{givens}");
        assert_eq!(puzzle.rating().is_lower_bound(), ratings.contains('+'));
    }

    let rated =
        |low, high| Order::new().rating(Rating::from_tenths(low)..=Rating::from_tenths(high));
    let every_part =
        rated(42, 44).clues(26..=32).needs(Technique::XyWing).hardest(Technique::XyzWing);
    let generator = Generator::new(42).level(Level::Expert).symmetry(Symmetry::HalfTurn);
    assert_line(
        generator.search_at(0, &every_part).unwrap().givens(),
        "......437.53..21....13..82.5.....94....7.9....49.....2.94..72....21..35.815......",
    );
    let orders = [(15, 20), (45, 47), (56, 62), (65, 70), (71, 73), (83, 90)];
    let search = |(low, high)| Generator::new(7).search_at(3, &rated(low, high)).unwrap().givens();
    assert_eq!(digest(orders.into_iter().map(search)), 0xb4ed_a09d_6b94_bcc5);
}
