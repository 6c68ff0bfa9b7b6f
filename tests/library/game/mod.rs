//! `Game` as a player meets it.

mod properties;
mod saves;
#[cfg(feature = "variant")]
mod variants;

use std::error::Error;

use sudokit::NoteKind::{Centre, Corner};
use sudokit::{Cell, Digit, Game, Generator, Hint, Level, Move, MoveError, Puzzle};

/// r1c3 has the candidates 1, 2 and 4, and is 4. r2c2 has 2, 4 and 7, and r2c3 is 2.
fn puzzle() -> Puzzle {
    let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    crate::common::board(line).try_into().unwrap()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn enter(name: &str, value: u8) -> Move {
    Move::Enter(cell(name), digit(value))
}

#[test]
fn a_move_is_played_undone_redone_and_saved() -> Result<(), Box<dyn Error>> {
    let mut game = Game::new(puzzle());
    assert!(!game.can_undo() && !game.undo() && !game.can_redo() && !game.redo());
    assert!(game.play(Move::Enter("r1c3".parse()?, digit(4)))?);
    assert!(game.can_undo() && game.undo() && game.can_redo());
    assert_eq!(game.board(), puzzle().givens());

    let mut game: Game = game.to_string().parse()?;
    assert!(game.redo() && !game.is_solved());
    assert_eq!(game.board().get(cell("r1c3")), Some(digit(4)));
    game.undo();
    game.play(enter("r2c3", 2))?;
    assert!(!game.can_redo());
    Ok(())
}

#[test]
fn a_given_refuses_the_whole_move() {
    let mut game = Game::new(puzzle());
    let error = game.play_all([enter("r1c3", 4), Move::Erase(cell("r1c1"))]).unwrap_err();
    assert_eq!(error, MoveError::Given(cell("r1c1")));
    assert_eq!(error.to_string(), "r1c1 is a given");
    assert_eq!(game, Game::new(puzzle()));
    assert!(game.is_given(cell("r1c1")) && !game.is_given(cell("r1c3")));
}

#[test]
fn erasing_a_wrong_entry_brings_back_the_notes_that_it_hid() {
    let moves = [Move::FillNotes(Centre), enter("r1c3", 2)];
    for order in [moves, [moves[1], moves[0]]] {
        let mut game = Game::new(puzzle());
        order.into_iter().for_each(|action| assert_eq!(game.play(action), Ok(true)));
        let notes =
            |game: &Game| ["r1c3", "r2c3"].map(|it| game.notes(Centre, cell(it)).to_string());
        assert_eq!(notes(&game), ["", "4, 7"]);
        game.play(Move::Erase(cell("r1c3"))).unwrap();
        assert_eq!(notes(&game), ["1, 2, 4", "2, 4, 7"]);
        assert!(game.notes(Corner, cell("r1c3")).is_empty());
    }
}

#[test]
fn a_move_that_shows_no_change_takes_neither_an_undo_nor_a_redo() {
    let mut game = Game::new(puzzle());
    game.play(enter("r1c3", 4)).unwrap();
    game.play(enter("r2c3", 2)).unwrap();
    game.undo();
    let (before, empty) = (game.clone(), cell("r2c2"));
    for action in [
        enter("r1c3", 4),
        Move::Erase(empty),
        Move::ClearNotes(empty),
        Move::AddNote(Corner, empty, digit(5)),
        Move::AddNote(Corner, cell("r1c3"), digit(1)),
        Move::RemoveNote(Centre, empty, digit(7)),
        Move::Strike(empty, digit(4)),
        Move::Restore(empty, digit(7)),
    ] {
        assert_eq!((game.play(action), &game), (Ok(false), &before), "{action:?}");
    }
    assert_eq!(game.play_all([enter("r2c2", 7), Move::Erase(empty)]), Ok(false));
}

#[test]
fn a_note_is_toggled_in_a_selection_as_one_move() {
    let mut game = Game::new(puzzle());
    let corner = cell("r1c1").houses()[0].cells();
    let noted =
        |game: &Game| corner.iter().filter(|&it| !game.notes(Corner, it).is_empty()).count();
    game.toggle_note(Corner, [cell("r1c3")], digit(4)).unwrap();
    game.toggle_note(Corner, corner, digit(4)).unwrap();
    assert_eq!(noted(&game), 3);
    game.toggle_note(Corner, corner, digit(4)).unwrap();
    assert_eq!(noted(&game), 0);
    game.undo();
    assert_eq!(noted(&game), 3);
}

#[test]
fn conflicts_are_not_mistakes_and_a_hint_mends_mistakes() {
    let mut game = Game::new(puzzle());
    let faults = |game: &Game| [game.conflicts(), game.mistakes()].map(|it| it.to_string());
    game.play(enter("r1c3", 1)).unwrap();
    assert_eq!(faults(&game), ["", "r1c3"]);
    game.play(enter("r1c3", 5)).unwrap();
    assert_eq!(faults(&game), ["r1c1, r1c3", "r1c3"]);

    game.play(Move::Strike(cell("r2c3"), digit(2))).unwrap();
    let wrong_digit = game.hint();
    assert_eq!(wrong_digit, Hint::WrongDigits(cell("r1c3").into()));
    game.apply(&wrong_digit).unwrap();
    assert_eq!(game.hint(), Hint::WrongMarks(cell("r2c3").into()));
    game.apply(&game.hint()).unwrap();
    assert_eq!(game.marks(), Game::new(puzzle()).marks());

    game.play(enter("r1c3", 4)).unwrap();
    assert_eq!(game.apply(&wrong_digit), Ok(false), "a stale hint leaves a right digit");
}

#[test]
fn hints_solve_a_game_one_move_each_and_strike_from_the_notes() {
    let mut game = Game::new(Generator::new(11).level(Level::Expert).generate());
    game.play(Move::FillNotes(Centre)).unwrap();
    let mut strikes = 0;
    while !game.is_solved() {
        let (hint, before) = (game.hint(), game.marks());
        assert_eq!(game.apply(&hint), Ok(true));
        for (cell, digit) in hint.steps().iter().flat_map(|step| step.eliminations()) {
            assert!(before.candidates(cell).contains(digit), "no pattern is hinted twice");
            assert!(game.strikes(cell).contains(digit));
            assert!(!game.notes(Centre, cell).contains(digit));
            strikes += 1;
        }
        assert!(game.undo() && game.marks() == before && game.redo());
    }
    assert!(strikes > 0);
    assert_eq!((game.hint(), game.apply(&Hint::Solved)), (Hint::Solved, Ok(false)));
}

#[test]
fn hints_build_on_centre_notes_and_tell_when_they_lack_the_right_digit() {
    let (mut game, r1c3) = (Game::new(puzzle()), cell("r1c3"));
    let (hint, right) = (game.hint(), puzzle().solution().get(r1c3).unwrap());
    game.play(Move::AddNote(Corner, r1c3, digit(1))).unwrap();
    assert_eq!(game.hint(), hint);
    game.play(Move::AddNote(Centre, r1c3, digit(1))).unwrap();
    assert_eq!(game.hint(), Hint::WrongMarks(r1c3.into()));
    game.apply(&game.hint()).unwrap();
    assert_eq!(Vec::from_iter(game.notes(Centre, r1c3)), [digit(1), right]);
    assert_eq!(game.noted_marks().candidates(r1c3), game.notes(Centre, r1c3));
}

#[test]
fn a_hint_does_not_tell_what_the_notes_show() {
    for kind in [Centre, Corner] {
        let mut game = Game::new(sudokit::Generator::new(1).level(sudokit::Level::Hard).generate());
        game.play(Move::FillNotes(kind)).unwrap();
        while game.hint().steps().len() == 1 {
            game.apply(&game.hint()).unwrap();
        }
        let first = game.hint().steps()[0].clone();
        let removals =
            first.eliminations().map(|(cell, digit)| Move::RemoveNote(kind, cell, digit));
        game.play_all(removals).unwrap();
        assert!(
            game.hint().steps().iter().all(|step| step.eliminations().ne(first.eliminations()))
        );
    }
}
