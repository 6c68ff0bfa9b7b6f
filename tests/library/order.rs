//! Puzzles to order.

use proptest::prelude::*;
use proptest::sample::select;
use rand::RngExt;
use sudokit::OrderError::{Contradictory, Exhausted, Impossible};
use sudokit::{
    Board, Cell, CellSet, Generator, Level, Order, PencilMarks, Puzzle, Requirement, Symmetry,
    Technique, UniformSolution,
};

use crate::common::{naive, rng, seeded};

#[track_caller]
fn search(generator: &Generator, order: &Order) -> Puzzle {
    let puzzle = generator.search_at(0, order).unwrap();
    assert_eq!(naive::count(&puzzle.givens().into(), 2), (1, puzzle.solution().into()));
    puzzle
}

/// The techniques of a solution that always takes the simplest step.
fn techniques(puzzle: &Puzzle) -> Vec<Technique> {
    let mut marks = PencilMarks::new(&puzzle.givens());
    let next = || {
        let step = puzzle.next_step(&marks).steps().first()?.clone();
        marks.apply(&step);
        Some(step.technique())
    };
    std::iter::from_fn(next).collect()
}

#[test]
fn every_clue_count_from_22_works() {
    for clues in 22..=81 {
        let puzzle = search(&Generator::new(1), &Order::new().clues(clues..=clues));
        assert_eq!(puzzle.givens().clue_count(), clues);
    }
}

#[test]
fn results_spread_over_the_clue_range() {
    let (mut generator, order) = (Generator::new(2), Order::new().clues(30..34));
    assert!((0..20).any(|n| {
        generator.search_at(n, &Order::new().clues(..)).unwrap().givens().clue_count() > 50
    }));
    let counts = (0..40).map(|_| generator.search(&order).unwrap().givens().clue_count());
    assert!(counts.collect::<std::collections::BTreeSet<_>>().into_iter().eq(30..34));
}

#[test]
fn the_nth_search_is_the_search_at_n() {
    let (mut generator, order) = (Generator::new(3), Order::new().clues(..=25));
    for index in 0..4 {
        let same = Order::new().clues(17..26).attempts(u64::MAX);
        assert_eq!(generator.search(&order), Generator::new(3).search_at(index, &same));
    }
}

#[test]
fn a_needed_technique_shows_in_the_solution() {
    use Technique::*;
    for needed in [HiddenSingleInLine, NakedSingle, Pointing, Skyscraper, XyWing, XyzWing] {
        let puzzle = search(&Generator::new(4), &Order::new().needs(needed));
        assert_eq!(Some(puzzle.level()), needed.level());
        assert!(techniques(&puzzle).contains(&needed), "{needed}: {puzzle}");
    }
}

#[test]
fn no_step_exceeds_the_hardest_allowed() {
    for &hardest in Technique::ALL.iter().filter(|technique| technique.level().is_some()) {
        let level = hardest.level().unwrap();
        let puzzle = search(&Generator::new(5).level(level), &Order::new().hardest(hardest));
        assert_eq!(puzzle.level(), level);
        assert!(techniques(&puzzle).into_iter().all(|used| used <= hardest), "{hardest}: {puzzle}");
    }
}

#[test]
fn a_callers_grid_becomes_the_solution() {
    let mut grid: Board = rng(6).sample(UniformSolution);
    let generator = Generator::new(6).level(Level::Expert);
    assert_eq!(search(&generator, &Order::new().solution(grid)).solution(), grid);

    grid.clear(Cell::ALL[0]);
    for unsolved in [grid, Board::try_from([1; 81]).unwrap()] {
        let result = generator.search_at(0, &Order::new().solution(unsolved));
        assert_eq!(result, Err(Impossible(Requirement::Solution)));
    }
}

#[test]
fn each_grid_is_dug_in_an_order_of_its_own() {
    let dig =
        |grid| Generator::new(6).search(&Order::new().solution(grid)).unwrap().givens().filled();
    let ever_given = rng(6).sample_iter(UniformSolution).take(60).flat_map(dig);
    assert_eq!(ever_given.collect::<CellSet>(), CellSet::ALL);
}

#[test]
fn a_technique_without_a_level_cannot_be_ordered() {
    for &technique in Technique::ALL.iter().filter(|it| it.level().is_none()) {
        for order in [Order::new().needs(technique), Order::new().hardest(technique)] {
            let message = Generator::new(0).search(&order).unwrap_err().to_string();
            assert!(message.ends_with("only the techniques of the levels can be ordered"));
        }
    }
}

#[test]
fn impossible_orders_fail_without_a_search() {
    use Requirement::{Attempts, Clues, Hardest, Needs};
    let plain = || Generator::new(0);
    // Were any of these searched, the test would not end.
    let order = || Order::new().attempts(u64::MAX);
    let level_and = |other| Contradictory(Requirement::Level, other);
    for (generator, order, error) in [
        (plain(), order().clues(16..=16), Impossible(Clues)),
        (plain(), order().clues(82..), Impossible(Clues)),
        (plain(), order().clues(30..30), Impossible(Clues)),
        (plain(), order().clues(usize::MAX..=usize::MAX), Impossible(Clues)),
        (plain(), order().needs(Technique::Nishio), Impossible(Needs)),
        (plain(), order().hardest(Technique::Reveal), Impossible(Hardest)),
        (plain(), order().attempts(0), Impossible(Attempts)),
        (plain().level(Level::Easy), order().clues(20..=35), level_and(Clues)),
        (plain().level(Level::Medium), order().clues(76..), level_and(Clues)),
        (plain().level(Level::Hard), order().needs(Technique::XWing), level_and(Needs)),
        (plain().level(Level::Extreme), order().hardest(Technique::HiddenQuad), level_and(Hardest)),
        (
            plain(),
            order().needs(Technique::XyWing).hardest(Technique::XWing),
            Contradictory(Needs, Hardest),
        ),
        (plain(), order().needs(Technique::XyWing).clues(80..), Contradictory(Clues, Needs)),
        (
            plain().symmetry(Symmetry::QuarterTurn),
            order().clues(26..=27),
            Contradictory(Requirement::Symmetry, Clues),
        ),
    ] {
        assert_eq!(generator.search_at(0, &order), Err(error));
    }
}

#[test]
fn running_out_of_attempts_names_what_was_not_met() {
    for (order, unmet) in [
        (Order::new().clues(17..=18), Requirement::Clues),
        (Order::new().needs(Technique::HiddenQuad), Requirement::Needs),
    ] {
        let result = Generator::new(0).search(&order.attempts(20));
        assert_eq!(result, Err(Exhausted { attempts: 20, unmet }));
    }
}

#[cfg(feature = "alloc")]
mod with_ratings {
    use super::*;
    use sudokit::Rating;

    fn rated(low: u8, high: u8) -> Order {
        Order::new().rating(Rating::from_tenths(low)..=Rating::from_tenths(high))
    }

    #[test]
    fn the_rating_is_in_its_range() {
        for (low, high) in [(10, 10), (12, 12), (23, 23), (30, 40), (45, 47), (71, 73), (83, 90)] {
            let rating = search(&Generator::new(7), &rated(low, high)).rating();
            assert!((low..=high).contains(&rating.tenths()) && !rating.is_lower_bound());
        }
    }

    #[test]
    fn impossible_ratings_fail_without_a_search() {
        for order in [rated(13, 14), rated(50, 40), rated(0, 9), rated(110, 255)] {
            assert_eq!(Generator::new(0).search(&order), Err(Impossible(Requirement::Rating)));
        }
        let result = Generator::new(0).level(Level::Medium).search(&rated(30, 90));
        assert_eq!(result, Err(Contradictory(Requirement::Level, Requirement::Rating)));
    }

    #[test]
    fn no_real_puzzle_is_called_impossible() {
        let easy = Generator::new(8).level(Level::Easy).take(20);
        for puzzle in Generator::new(8).take(1000).chain(easy) {
            let (tenths, clues) = (puzzle.rating().tenths(), puzzle.givens().clue_count());
            let order = rated(tenths, tenths).clues(clues..=clues).attempts(1);
            let result = Generator::new(0).level(puzzle.level()).search(&order);
            assert!(matches!(result, Ok(_) | Err(Exhausted { .. })), "{puzzle}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn level_symmetry_and_clues_combine(
        seed in any::<u64>(), level in select(&Level::ALL), symmetry in select(&Symmetry::ALL),
        fewest in 33..44usize,
    ) {
        let generator = Generator::new(seed).level(level).symmetry(symmetry);
        let puzzle = search(&generator, &Order::new().clues(fewest..fewest + 4));
        let givens = puzzle.givens().filled();
        prop_assert_eq!(puzzle.level(), level);
        prop_assert!((fewest..fewest + 4).contains(&givens.len()));
        prop_assert!(givens.iter().all(|cell| (symmetry.orbit(cell) - givens).is_empty()));
    }
}
