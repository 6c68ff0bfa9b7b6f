//! Levels, and the names of levels and techniques. All of it works without an allocator.

use proptest::prelude::*;
use rand::RngExt;
use sudokit::{Board, Cell, Generator, Level, PencilMarks, Puzzle, Technique};

use crate::common::naive::are_peers;
use crate::common::{rng, seeded};

/// The number of waves of hidden singles in boxes that fill the board, if they do.
fn waves(board: Board) -> Option<usize> {
    let mut cells: [u8; 81] = board.into();
    for wave in 0.. {
        let before = cells;
        if !before.contains(&0) {
            return Some(wave);
        }
        for (square, digit) in (0..9).flat_map(|square| (1..=9).map(move |digit| (square, digit))) {
            let is_free =
                |&cell: &usize| (0..81).all(|peer| before[peer] != digit || !are_peers(cell, peer));
            let empty =
                (0..81).filter(|&cell| cell / 27 * 3 + cell % 9 / 3 == square && before[cell] == 0);
            if let [only] = empty.filter(is_free).collect::<Vec<_>>()[..] {
                cells[only] = digit;
            }
        }
        if cells == before {
            break;
        }
    }
    None
}

#[test]
fn easy_takes_36_givens_and_at_most_8_waves() {
    let mut rng = rng(1);
    let mut seen = Vec::new();
    for minimal in Generator::new(1).take(400) {
        let mut givens = minimal.givens();
        let count = rng.random_range(35..=37);
        while givens.clue_count() < count {
            let cell = Cell::ALL[rng.random_range(0..81)];
            givens.set(cell, minimal.solution().get(cell).unwrap());
        }
        let waves = waves(givens);
        let is_easy = count >= 36 && waves.is_some_and(|waves| waves <= 8);
        assert_eq!(Puzzle::try_from(givens).unwrap().level() == Level::Easy, is_easy, "{givens}");
        seen.push((count, waves));
    }
    assert!([(35, Some(8)), (36, Some(8)), (36, Some(9))].iter().all(|edge| seen.contains(edge)));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_level_survives_isomorphism(seed: u64) {
        let puzzle = Generator::new(seed).generate();
        prop_assert_eq!(puzzle.transformed(&rng(seed).random()).level(), puzzle.level());
    }

    #[test]
    fn the_level_is_that_of_the_hardest_step(seed: u64) {
        let puzzle = Generator::new(seed).generate();
        let mut marks = PencilMarks::new(&puzzle.givens());
        let mut hardest = Level::Medium;
        while let [step] = puzzle.next_step(&marks).steps() {
            hardest = hardest.max(step.technique().level().unwrap_or(Level::Extreme));
            marks.apply(step);
        }
        prop_assert_eq!((marks.board(), hardest), (puzzle.solution(), puzzle.level()));
    }
}

#[test]
fn names_parse_back() {
    for level in Level::ALL {
        assert_eq!(level.to_string().parse(), Ok(level));
        assert_eq!(level.to_string().to_uppercase().parse(), Ok(level));
    }
    for &technique in Technique::ALL {
        assert_eq!(technique.to_string().parse(), Ok(technique));
        assert_eq!(technique.to_string().to_lowercase().replace(' ', "-").parse(), Ok(technique));
        assert_eq!(format!("{technique:?}").parse(), Ok(technique));
    }
    for text in ["", "wing", "har", "é"] {
        assert!(text.parse::<Level>().is_err() && text.parse::<Technique>().is_err());
    }
}

#[test]
fn the_frozen_techniques_keep_their_order_and_levels() {
    let names = |level| {
        let of_level = Technique::ALL.iter().filter(|technique| technique.level() == Some(level));
        of_level.map(Technique::to_string).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(
        Level::ALL.map(names),
        [
            "hidden single in box",
            "hidden single in line, naked single",
            "pointing, claiming, naked pair, hidden pair, naked triple, hidden triple",
            "X-Wing, Swordfish, skyscraper, two-string kite, turbot fish, XY-Wing, XYZ-Wing, \
             naked quad, Jellyfish, hidden quad",
            "",
        ]
    );
    assert!(Technique::ALL.is_sorted());
    assert!(Technique::ALL.is_sorted_by_key(|it| it.level().unwrap_or(Level::Extreme)));
}
