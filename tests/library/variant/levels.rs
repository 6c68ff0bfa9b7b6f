//! A level depends on neither the order of techniques nor the way the grid is turned.

use proptest::prelude::*;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use sudokit::internals::end_states;
use sudokit::variant::{Board, Cell, Generator, Puzzle};
use sudokit::{Level, Symmetry};

use super::{on_the_engine, random, shown};
use crate::common::{rng, seeded};

const LEVELS: [Level; 3] = [Level::Medium, Level::Hard, Level::Expert];

/// The board mirrored in its diagonal, or else from left to right.
fn mirrored(board: &Board, in_diagonal: bool) -> Board {
    let image = |cell: Cell| match in_diagonal {
        true => Cell::at(cell.column(), cell.row()).unwrap(),
        false => Cell::at(cell.row(), board.size() - 1 - cell.column()).unwrap(),
    };
    let mut record = json!(board);
    let sources = || board.cells().map(image);
    record["givens"] = sources().map(|cell| board.get(cell).map_or(0, u8::from)).collect();
    let regions: Option<Vec<_>> = sources().map(|cell| board.region(cell)).collect();
    record["regions"] = regions.map_or(json!("none"), Value::from);
    let rules = record["rules"].as_array_mut().unwrap();
    rules.reverse();
    let fields = rules.iter_mut().flat_map(|rule| rule.as_object_mut().unwrap().values_mut());
    for name in fields.filter_map(Value::as_array_mut).flatten().filter(|it| it.is_string()) {
        *name = json!(image(name.as_str().unwrap().parse().unwrap()));
    }
    serde_json::from_value(record).unwrap()
}

/// Each level's techniques are sound, and end in one state.
fn assert_one_end(board: &Board, solution: &Board, rng: &mut Rng) {
    let size = board.size();
    for level in LEVELS {
        let [graded, shuffled] = end_states(board, level, &mut |count| rng.random_range(0..count));
        assert_eq!(graded, shuffled, "{level}: {}", shown(board));
        assert!(
            graded.iter().zip(solution.digits()).all(|(left, digit)| left >> (digit - 1) & 1 == 1)
        );

        let in_diagonal = rng.random();
        let [turned, _] = end_states(&mirrored(board, in_diagonal), level, &mut |_| 0);
        for (row, column) in board.cells().map(|cell| (cell.row(), cell.column())) {
            let image =
                if in_diagonal { column * size + row } else { row * size + size - 1 - column };
            assert_eq!(graded[row * size + column], turned[image], "{level}: {}", shown(board));
        }
    }
}

#[test]
fn generated_puzzles_keep_their_level_in_any_order_and_mirror() {
    let mut rng = rng(1);
    for kind in [
        "8x8",
        "9x9 diagonal",
        "9x9 anti-knight",
        "9x9 jigsaw",
        "9x9 killer",
        "9x9 thermo arrow",
        "9x9 kropki",
    ] {
        for level in Level::ALL {
            let puzzle = Generator::new(3, kind.parse().unwrap()).level(level).generate().unwrap();
            assert_one_end(&puzzle.givens(), &puzzle.solution(), &mut rng);
            for in_diagonal in [false, true] {
                let turned = Puzzle::try_from(mirrored(&puzzle.givens(), in_diagonal)).unwrap();
                assert_eq!((turned.level(), turned.effort()), (level, puzzle.effort()), "{puzzle}");
            }
        }
    }
}

#[test]
fn effort_rises_with_the_level_and_differs_within_it() {
    for kind in ["9x9 killer", "9x9 jigsaw", "9x9 thermo"] {
        let efforts = [Level::Easy, Level::Medium, Level::Hard, Level::Expert].map(|level| {
            let puzzles = Generator::new(1, kind.parse().unwrap()).level(level).take(8);
            Vec::from_iter(puzzles.map(|puzzle| puzzle.unwrap().effort()))
        });
        assert!(efforts.iter().map(|level| level.iter().sum::<u32>()).is_sorted(), "{efforts:?}");
        assert!(efforts.iter().all(|level| level.iter().min() < level.iter().max()), "{efforts:?}");
    }
}

#[test]
fn plain_puzzles_have_their_classic_level() {
    let level =
        |puzzle: sudokit::Puzzle| Puzzle::try_from(on_the_engine(puzzle.givens())).unwrap().level();
    let any = sudokit::Generator::new(4).take(1500);
    let easy = sudokit::Generator::new(4).level(Level::Easy).symmetry(Symmetry::HalfTurn).take(100);
    let mut past_easy = 0;
    for puzzle in any.chain(easy) {
        assert_eq!(level(puzzle), puzzle.level(), "{puzzle}");
        // One clue less is where Easy ends.
        let mut fewer = puzzle.givens();
        fewer.clear(fewer.filled().first().unwrap());
        if let Ok(puzzle) = sudokit::Puzzle::try_from(fewer) {
            assert_eq!(level(puzzle), puzzle.level(), "{puzzle}");
            past_easy += 1;
        }
    }
    assert!(past_easy > 10, "only {past_easy} puzzles could spare a clue");
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_rules_have_one_end_state(seed: u64, size in 5..=9usize, count in 0..16usize, has_cages: bool) {
        let mut rng = rng(seed);
        let mut solution = random::grid(size, &mut rng);
        let names: Vec<_> = random::RULES.sample(&mut rng, 3).collect();
        (0..count).for_each(|nth| random::plant(names[nth % 3], &mut solution, &mut rng));
        if has_cages {
            random::cage_all(6, &mut solution, &mut rng);
        }
        let givens = rng.random_range(0..size * size / if has_cages { 12 } else { 3 });
        assert_one_end(&random::keeping(givens, &solution, &mut rng), &solution, &mut rng);
    }
}
