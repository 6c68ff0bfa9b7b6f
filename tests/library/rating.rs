//! Ratings and effort. tests/data/rating.rs compares them with Sudoku Explainer and with people.

use proptest::prelude::*;
use rand::RngExt;
use sudokit::{Cell, Generator, Level, Puzzle, Rating};

use crate::common::{rng, seeded};

#[test]
fn nearly_full_boards_rate_lowest() {
    let mut board = Generator::new(0).solved_board();
    let full = Puzzle::try_from(board).unwrap();
    assert_eq!((full.ratings().to_string().as_str(), full.effort()), ("0.0/0.0/0.0", 0));
    assert_eq!((full.level(), full.steps().count()), (Level::Easy, 0));

    board.clear(Cell::ALL[40]);
    assert_eq!(Puzzle::try_from(board).unwrap().ratings().to_string(), "1.0/1.0/1.0");
}

#[test]
fn a_rating_is_written_and_read_in_tenths() {
    for tenths in 0..=u8::MAX {
        let (exact, text) =
            (Rating::from_tenths(tenths), format!("{}.{}", tenths / 10, tenths % 10));
        assert_eq!((exact.to_string(), text.parse()), (text.clone(), Ok(exact)));

        let bound: Rating = format!("{text}+").parse().unwrap();
        assert_eq!((bound.to_string(), bound.tenths()), (text + "+", tenths));
        assert!(bound.is_lower_bound() && exact < bound);
        assert!(tenths.checked_add(1).is_none_or(|next| bound < Rating::from_tenths(next)));
    }
    assert_eq!("7".parse(), Ok(Rating::from_tenths(70)));
    assert_eq!(format!("{:5.1}", Rating::from_tenths(71)), "  7.1");
    for text in ["", ".", "+", "7.", ".5", "7.15", "7,1", "-1", "+7", "25.6", "7.1++", "7.é", "1e1"]
    {
        assert!(text.parse::<Rating>().is_err(), "{text}");
    }
}

#[test]
fn mean_effort_rises_with_the_level() {
    let total = |level| Generator::new(5).level(level).take(100).map(|it| it.effort()).sum::<u32>();
    assert!(Level::ALL.map(total).is_sorted());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn ratings_fit_the_level_and_each_other(seed: u64) {
        let puzzle = Generator::new(seed).generate();
        let ratings = puzzle.ratings();
        prop_assert!(ratings.ed <= ratings.ep && ratings.ep <= ratings.er);
        let range = match puzzle.level() {
            Level::Easy | Level::Medium => 10..=23,
            Level::Hard => 17..=40,
            Level::Expert => 32..=66,
            Level::Extreme => 45..=120,
        };
        prop_assert!(range.contains(&ratings.er.tenths()), "{puzzle}: {ratings}");
    }

    #[test]
    fn low_ratings_and_their_effort_survive_isomorphism(seed: u64) {
        let puzzle = Generator::new(seed).generate();
        if puzzle.rating() <= Rating::from_tenths(44) {
            let twin = puzzle.transformed(&rng(seed).random());
            prop_assert_eq!((twin.ratings(), twin.effort()), (puzzle.ratings(), puzzle.effort()));
        }
    }
}
