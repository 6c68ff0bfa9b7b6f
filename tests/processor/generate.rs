//! The generator's promises. Its pinned values are in golden/, run by backends.rs.

use proptest::prelude::*;
use proptest::sample::select;
use std::collections::HashSet;
use sudokit::{Board, Cell, CellSet, Generator, Level, Puzzle, SolveError, Symmetry};

use crate::common::{board, naive, nearly_solvable_board, rng, seeded};

type Motion = fn(usize, usize) -> (usize, usize);

/// Maps that generate the group, written apart from the library's own.
fn motions(symmetry: Symmetry) -> Vec<Motion> {
    use Symmetry::*;
    match symmetry {
        None => vec![],
        HalfTurn => vec![|row, column| (8 - row, 8 - column)],
        QuarterTurn => vec![|row, column| (column, 8 - row)],
        LeftRight => vec![|row, column| (row, 8 - column)],
        TopBottom => vec![|row, column| (8 - row, column)],
        Diagonal => vec![|row, column| (column, row)],
        AntiDiagonal => vec![|row, column| (8 - column, 8 - row)],
        BothAxes => [motions(LeftRight), motions(TopBottom)].concat(),
        BothDiagonals => [motions(Diagonal), motions(AntiDiagonal)].concat(),
        Eightfold => [motions(QuarterTurn), motions(Diagonal)].concat(),
    }
}

fn images(cells: CellSet, symmetry: Symmetry) -> CellSet {
    let moved = |motion: Motion| {
        let places = cells.iter().map(move |cell| motion(cell.row(), cell.column()));
        places.map(|(row, column)| Cell::at(row, column).unwrap())
    };
    cells | motions(symmetry).into_iter().flat_map(moved).collect()
}

fn assert_sound(puzzle: &Puzzle, symmetry: Symmetry) {
    assert_eq!(naive::count(&puzzle.givens().into(), 2), (1, puzzle.solution().into()));
    assert_eq!(images(puzzle.givens().filled(), symmetry), puzzle.givens().filled());
}

#[test]
fn orbits_are_those_of_the_named_groups() {
    for symmetry in Symmetry::ALL {
        assert_eq!(symmetry.to_string().to_uppercase().parse(), Ok(symmetry));
        for cell in Cell::ALL {
            let orbit = (0..4).fold(cell.into(), |cells, _| images(cells, symmetry));
            assert_eq!(symmetry.orbit(cell), orbit, "{symmetry}");
        }
    }
    assert!("spiral".parse::<Symmetry>().is_err());
}

#[test]
fn every_level_works_with_every_symmetry() {
    for (level, symmetry) in Level::ALL.into_iter().flat_map(|l| Symmetry::ALL.map(|s| (l, s))) {
        for puzzle in Generator::new(9).level(level).symmetry(symmetry).take(3) {
            assert_sound(&puzzle, symmetry);
            assert_eq!(puzzle.level(), level);
        }
    }
}

#[test]
fn calls_of_one_kind_do_not_move_the_others() {
    let mut generator = Generator::new(4);
    for index in 0..5 {
        generator.solved_board();
        generator.complete(&Board::EMPTY).unwrap();
        assert_eq!(generator.generate(), Generator::new(4).puzzle_at(index));
    }
    assert_eq!(generator.nth(1 << 30), Some(generator.puzzle_at(5 + (1 << 30))));
}

#[test]
fn neighbouring_streams_share_no_solution() {
    let mut solutions = HashSet::new();
    for seed in 0..6 {
        let plain = Generator::new(seed);
        let levels = Level::ALL.map(|level| plain.clone().level(level));
        let symmetries = Symmetry::ALL.map(|symmetry| plain.clone().symmetry(symmetry));
        for generator in levels.into_iter().chain(symmetries) {
            generator.take(6).for_each(|puzzle| assert!(solutions.insert(puzzle.solution())));
        }
        assert!(solutions.insert(plain.clone().solved_board()));
    }
}

#[test]
fn a_seed_is_the_next_number_of_the_rng() {
    let (mut ours, mut twin) = (rng(8), rng(8));
    for _ in 0..3 {
        assert_eq!(Generator::from_rng(&mut ours), Generator::new(rand::Rng::next_u64(&mut twin)));
    }
}

#[test]
fn completions_reach_every_solution() {
    let board =
        board("........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58");
    let mut generator = Generator::new(0);
    let reached: HashSet<_> = (0..3000).map(|_| generator.complete(&board).unwrap()).collect();
    assert_eq!(reached, board.solutions().collect());
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn solved_boards_are_solved(seed in any::<u64>()) {
        let cells: [u8; 81] = Generator::new(seed).solved_board().into();
        prop_assert!(naive::is_valid(&cells) && !cells.contains(&0));
    }

    #[test]
    fn puzzles_without_a_level_are_minimal(
        seed in any::<u64>(), index in any::<u64>(), symmetry in select(&Symmetry::ALL),
    ) {
        let puzzle = Generator::new(seed).symmetry(symmetry).puzzle_at(index);
        assert_sound(&puzzle, symmetry);
        for given in puzzle.givens().filled() {
            let mut fewer = puzzle.givens();
            symmetry.orbit(given).iter().for_each(|cell| fewer.clear(cell));
            prop_assert_eq!(naive::count(&fewer.into(), 2).0, 2);
        }
    }

    #[test]
    fn puzzles_have_their_level(
        seed in any::<u64>(), level in select(&Level::ALL), symmetry in select(&Symmetry::ALL),
    ) {
        let puzzle = Generator::new(seed).level(level).symmetry(symmetry).generate();
        assert_sound(&puzzle, symmetry);
        prop_assert_eq!(puzzle.level(), level);
    }

    #[test]
    fn a_completion_keeps_the_givens(board in nearly_solvable_board(), seed in any::<u64>()) {
        match Generator::new(seed).complete(&board) {
            Ok(solved) => {
                prop_assert!(solved.is_solved());
                prop_assert!(board.filled().iter().all(|cell| solved.get(cell) == board.get(cell)));
            }
            Err(error) => {
                prop_assert_ne!(error, SolveError::MultipleSolutions);
                prop_assert_eq!(board.solve(), Err(error));
            }
        }
    }
}
