//! What is particular to games of variants.

use std::error::Error;

use sudokit::NoteKind::{Centre, Corner};
use sudokit::variant::{Cell, Digit, Generator, Hint, Puzzle};
use sudokit::{Game, Level, Move, MoveError};

use super::properties::play_at_random;
use super::saves::{refusal, survives_editors_but_no_damage};

/// A save of version 1, which every later release must read.
const SAMPLE: &str = include_str!("../../samples/game-variant-1.txt");

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn sample_puzzle() -> Puzzle {
    let record = SAMPLE.lines().nth(1).unwrap().trim_start_matches("puzzle ");
    serde_json::from_str(record).unwrap()
}

#[test]
fn the_pinned_sample_is_this_game() -> Result<(), Box<dyn Error>> {
    let (mut game, [one, two, ..]) = (Game::new(sample_puzzle()), Digit::ALL);
    game.play(Move::Enter("r1c2".parse()?, two))?;
    let note = |digit| Move::AddNote(Centre, cell("r2c3"), digit);
    game.play_all([note(one), note(two), Move::Strike(cell("r2c4"), one)])?;
    game.play(Move::AddNote(Corner, cell("r3c1"), two))?;
    game.undo();
    assert_eq!(game.to_string(), SAMPLE.trim_end());
    assert_eq!(serde_json::from_value::<Game<Puzzle>>(serde_json::to_value(&game)?)?, game);
    assert_eq!(SAMPLE.parse(), Ok(game));
    Ok(())
}

#[test]
fn a_save_survives_editors_but_no_damage() {
    survives_editors_but_no_damage::<Puzzle>(SAMPLE);
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (old, new, message) in [
        ("cage", "cave", "line 2: unknown variant `cave`"),
        (
            "[1,0,0,4,0,4,0,0,0,0,4,0,0,3",
            "[0,0,0,0,0,0,0,0,0,0,0,0,0,0",
            "line 2: the board has several",
        ),
        ("[1,2,3,4", "[1,3,2,4", "line 3: the solution does not solve the puzzle"),
        ("[1,0,0,4", "[2,0,0,4", "line 3: the solution does not solve the puzzle"),
        ("r1c2 entry", "r1c5 entry", "line 4: r1c5 is outside the grid"),
        ("entry 2", "entry 5", "line 4: expected a digit from 1 to 4"),
    ] {
        let refusal = refusal::<Puzzle>(&SAMPLE.replacen(old, new, 1));
        assert!(refusal.starts_with(message), "{refusal}");
    }
}

#[test]
fn a_save_of_an_empty_grid_is_refused_at_every_size() {
    for kind in ["6x6", "16x16", "25x25", "16x16 diagonal", "9x9 samurai"] {
        let kind: sudokit::variant::Kind = kind.parse().unwrap();
        let puzzle = sudokit::variant::Generator::new(1, kind).puzzle_at(0).unwrap();
        let empty = serde_json::to_string(&kind.empty_board().unwrap()).unwrap();
        let save = Game::new(puzzle).to_string();
        let save = save.replacen(save.lines().nth(1).unwrap(), &format!("puzzle {empty}"), 1);
        let refusal = refusal::<Puzzle>(&save);
        assert!(refusal.starts_with("line 2: the board has several"), "{kind}: {refusal}");
    }
}

#[test]
fn cells_and_digits_beyond_the_grid_are_refused_and_hold_nothing() {
    let (mut game, outside, five) = (Game::new(sample_puzzle()), cell("r1c6"), Digit::ALL[4]);
    assert_eq!(game.play(Move::Erase(outside)), Err(MoveError::Outside(outside)));
    assert_eq!(game.play(Move::Strike(cell("r1c2"), five)), Err(MoveError::Digit(five)));
    game.play(Move::FillNotes(Centre)).unwrap();
    assert!(game.notes(Centre, outside).is_empty() && !game.is_given(outside));
}

#[test]
fn a_broken_rule_is_a_conflict() {
    let mut game = Game::new(sample_puzzle());
    let entries = [("r2c3", 1), ("r2c4", 0)];
    game.play_all(entries.map(|(at, nth)| Move::Enter(cell(at), Digit::ALL[nth]))).unwrap();
    assert_eq!(game.conflicts(), [cell("r2c3"), cell("r2c4")]);
    assert_eq!(game.hint(), Hint::WrongDigits(game.mistakes()));
}

#[test]
fn hints_solve_a_game_that_starts_with_a_wrong_strike() {
    let puzzle = Generator::new(1, "6x6 killer".parse().unwrap()).level(Level::Hard).generate();
    let mut game = Game::new(puzzle.unwrap());
    let (cell, digit) = game.hint().placement().unwrap();
    game.play(Move::Strike(cell, digit)).unwrap();
    assert_eq!(game.hint(), Hint::WrongMarks(vec![cell]));
    while !game.is_solved() {
        assert_eq!(game.apply(&game.hint()), Ok(true));
    }
}

#[test]
fn undo_gives_each_earlier_state_and_a_save_comes_back() {
    for kind in ["4x4", "6x6 killer", "6x6 jigsaw", "9x9 anti-knight thermo", "12x12"] {
        let puzzle = Generator::new(1, kind.parse().unwrap()).generate().unwrap();
        let cells: Vec<_> = puzzle.givens().cells().collect();
        let digits = &Digit::ALL[..=puzzle.givens().size()];
        (0..3).for_each(|seed| play_at_random(puzzle.clone(), &cells, digits, seed));
    }
}
