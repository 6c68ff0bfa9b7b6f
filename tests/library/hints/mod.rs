//! Steps, hints and pencil marks.

mod eureka;
mod finding;
mod referee;

use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::RngExt;
use referee::Referee;
use sudokit::{
    Board, Cell, CellSet, Digit, Generator, Hint, Level, PencilMarks, Puzzle, Step, Technique,
};

use crate::common::{any_board, board, rng, seeded};

fn classic() -> Puzzle {
    let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    board(line).try_into().unwrap()
}

fn cell(row: usize, column: usize) -> Cell {
    Cell::at(row - 1, column - 1).unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    (any::<u64>(), prop::sample::select(&Level::ALL[..]))
        .prop_map(|(seed, level)| Generator::new(seed).level(level).generate())
}

/// The givens and a few right digits.
fn under_way(puzzle: &Puzzle, seed: u64) -> Board {
    let (mut board, mut rng) = (puzzle.givens(), rng(seed));
    for _ in 0..rng.random_range(0..12) {
        let cell = Cell::ALL[rng.random_range(0..81)];
        board.set(cell, puzzle.solution().get(cell).unwrap());
    }
    board
}

/// Checks a step against its own argument, the solution and the level, and carries it out.
fn take(step: &Step, puzzle: &Puzzle, marks: &mut PencilMarks) {
    assert!(Referee(marks).accepts(step), "{puzzle}: {step}");
    let is_true = |(cell, digit)| puzzle.solution().get(cell) == Some(digit);
    assert!(step.placement().is_none_or(is_true), "{puzzle}: {step}");
    assert!(!step.eliminations().any(is_true), "{puzzle}: {step}");
    let level = step.technique().level().unwrap_or(Level::Extreme);
    assert!(level <= puzzle.level(), "{puzzle}: {step}");
    marks.apply(step);
}

#[test]
fn steps_are_sound_and_finish_the_puzzle() {
    let generator = Generator::new(1);
    let mut seen = BTreeSet::new();
    for puzzle in generator.take(2000) {
        let mut marks = PencilMarks::new(&puzzle.givens());
        for step in puzzle.steps() {
            seen.insert(step.technique());
            take(&step, &puzzle, &mut marks);
        }
        assert_eq!(marks.board(), puzzle.solution());
    }
    assert!(seen.len() >= 35 && !seen.contains(&Technique::Reveal), "{seen:?}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn hints_finish_any_correct_board(puzzle in any_puzzle(), seed: u64) {
        let mut board = under_way(&puzzle, seed);
        while let Hint::Steps(steps) = puzzle.hint(&board) {
            let mut marks = PencilMarks::new(&board);
            steps.iter().for_each(|step| take(step, &puzzle, &mut marks));
            prop_assert_eq!(marks.board().clue_count(), board.clue_count() + 1);
            prop_assert!(steps.last().unwrap().placement().is_some());
            board = marks.board();
        }
        prop_assert_eq!((puzzle.hint(&board), board), (Hint::Solved, puzzle.solution()));
    }

    #[test]
    fn a_hint_needs_each_of_its_eliminations(puzzle in any_puzzle()) {
        let mut board = puzzle.givens();
        while let Hint::Steps(steps) = puzzle.hint(&board) {
            for (cell, digit) in steps.iter().flat_map(Step::eliminations) {
                let mut marks = PencilMarks::new(&board);
                let still_works = steps.iter().all(|step| {
                    let is_accepted = Referee(&marks).accepts(step);
                    marks.apply(step);
                    marks.restore(cell, digit);
                    is_accepted
                });
                prop_assert!(!still_works, "{board}: {digit} in {cell}: {}", puzzle.hint(&board));
            }
            let (cell, digit) = steps.last().and_then(Step::placement).unwrap();
            board.set(cell, digit);
        }
    }

    #[test]
    fn steps_go_on_from_any_correct_pencil_marks(puzzle in any_puzzle(), seed: u64) {
        let (mut marks, mut rng) = (PencilMarks::new(&under_way(&puzzle, seed)), rng(!seed));
        for _ in 0..100 {
            let (cell, digit) = (Cell::ALL[rng.random_range(0..81)], Digit::ALL[rng.random_range(0..9)]);
            if puzzle.solution().get(cell) != Some(digit) {
                marks.strike(cell, digit);
            }
        }
        for ask in [Puzzle::next_step, Puzzle::hint_from_marks, Puzzle::next_steps] {
            let mut marks = marks;
            while let hint @ Hint::Steps(_) = ask(&puzzle, &marks) {
                hint.steps().iter().for_each(|step| take(step, &puzzle, &mut marks));
            }
            prop_assert_eq!(marks.board(), puzzle.solution());
        }
    }

    #[test]
    fn every_wrong_entry_is_named(puzzle in any_puzzle(), entries in any_board()) {
        let mut board = entries;
        for (cell, given) in puzzle.givens().iter() {
            given.into_iter().for_each(|given| board.set(cell, given));
        }
        let wrong: CellSet = board.filled().iter().filter(|&cell| board.get(cell) != puzzle.solution().get(cell)).collect();
        if !wrong.is_empty() {
            prop_assert_eq!(puzzle.hint(&board), Hint::WrongDigits(wrong));
            prop_assert_eq!(puzzle.next_step(&PencilMarks::new(&board)), Hint::WrongDigits(wrong));
        }
    }

    #[test]
    fn automatic_marks_follow_any_edit(start in any_board(), edits in prop::collection::vec((0..81usize, 0..=9u8), 0..30)) {
        let (mut board, mut marks) = (start, PencilMarks::new(&start));
        for (index, value) in edits {
            let cell = Cell::ALL[index];
            match Digit::new(value) {
                Some(digit) => (board.set(cell, digit), marks.set(cell, digit)),
                None => (board.clear(cell), marks.clear(cell)),
            };
        }
        prop_assert_eq!(marks.board(), board);
        prop_assert!(Cell::ALL.into_iter().all(|cell| marks.candidates(cell) == board.candidates(cell)));
    }
}

#[test]
fn a_hint_does_not_build_on_a_mistake_that_breaks_no_rule() {
    let mut board = classic().givens();
    board.set(cell(1, 3), digit(1));
    assert!(board.is_valid());
    let hint = classic().hint(&board);
    assert_eq!(hint, Hint::WrongDigits(cell(1, 3).into()));
    assert_eq!(hint.to_string(), "r1c3 is wrong");
    assert_eq!((hint.steps(), hint.placement()), (&[][..], None));
}

#[test]
fn a_true_digit_struck_out_is_a_mistake() {
    let mut marks = PencilMarks::new(&classic().givens());
    marks.strike(cell(1, 3), digit(4));
    assert_eq!(classic().next_step(&marks), Hint::WrongMarks(cell(1, 3).into()));
    let sentence = classic().hint_from_marks(&marks).to_string();
    assert_eq!(sentence, "The right digit is struck out in r1c3");

    marks.restore(cell(1, 3), digit(4));
    marks.restore(cell(1, 3), digit(5));
    assert_eq!(marks, PencilMarks::new(&classic().givens()));
}

#[test]
fn a_board_without_the_givens_is_another_puzzle() {
    let mut board = classic().solution();
    assert_eq!(classic().hint(&board).to_string(), "The puzzle is solved");
    board.clear(cell(1, 1));
    board.set(cell(1, 2), digit(9));
    assert_eq!(
        classic().hint(&board).to_string(),
        "This board is not this puzzle: it lacks the givens in r1c1 and r1c2"
    );
}

#[test]
fn a_digit_is_revealed_where_no_technique_applies() {
    let line = "1..9..8.......1.3...4.5...13....72...2......6..5....7.8....3..4.1..4......95...6.";
    let puzzle: Puzzle = board(line).try_into().unwrap();
    let reveal = puzzle.steps().find(|step| step.technique() == Technique::Reveal).unwrap();
    assert!(reveal.to_string().contains("reveals a digit"), "{reveal}");

    let (mut board, mut reveals) = (puzzle.givens(), 0);
    while let Hint::Steps(steps) = puzzle.hint(&board) {
        let mut marks = PencilMarks::new(&board);
        steps.iter().for_each(|step| take(step, &puzzle, &mut marks));
        reveals += usize::from(steps[0].technique() == Technique::Reveal);
        board = marks.board();
    }
    assert!(board.is_solved() && reveals > 0);
}
