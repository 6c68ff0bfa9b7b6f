//! The stored format, and what is refused on the way in.

use sudokit::NoteKind::{Centre, Corner};
use sudokit::{Game, Move, MoveError, ParseGameErrorKind as Kind, Playable, Puzzle};

use super::{cell, digit, enter, puzzle};

/// A save of version 1, which every later release must read.
pub const SAMPLE: &str = include_str!("../../samples/game-classic-1.txt");

pub fn refusal<P: Playable>(text: &str) -> String {
    text.parse::<Game<P>>().unwrap_err().to_string()
}

pub fn survives_editors_but_no_damage<P: Playable>(save: &str) {
    let (save, game) = (save.trim_end(), save.parse::<Game<P>>().unwrap());
    for text in [
        save.replace('\n', "\r\n"),
        format!("\u{feff}{save}\r\n"),
        format!("\n \t{}\n\n", save.replace('\n', " \n\n    ")),
    ] {
        assert_eq!(text.parse(), Ok(game.clone()));
    }
    for cut in 1..save.len() {
        let error = save[..cut].parse::<Game<P>>().unwrap_err();
        assert_eq!(error.kind(), &Kind::CutShort, "{}", &save[..cut]);
    }
    for (at, old) in save.char_indices() {
        for new in ["", "0", "3", "é", ","].into_iter().filter(|new| !new.starts_with(old)) {
            let text = format!("{}{new}{}", &save[..at], &save[at + 1..]);
            assert!(text.parse::<Game<P>>().is_err(), "{text}");
        }
    }
}

#[test]
fn the_pinned_sample_is_this_game() {
    let mut game = Game::new(puzzle());
    game.toggle_note(Corner, [cell("r1c3"), cell("r2c2")], digit(4)).unwrap();
    game.play_all([2, 7].map(|it| Move::AddNote(Centre, cell("r2c3"), digit(it)))).unwrap();
    let strike = Move::Strike(cell("r2c3"), digit(7));
    for action in [enter("r1c3", 1), Move::Erase(cell("r1c3")), strike, enter("r1c3", 4)] {
        game.play(action).unwrap();
    }
    game.undo();
    assert_eq!(game.to_string(), SAMPLE.trim_end());
    assert_eq!(SAMPLE.parse(), Ok(game));
    assert!(include_str!("../../../docs/game.md").contains(SAMPLE));
}

#[test]
fn a_save_survives_editors_but_no_damage() {
    survives_editors_but_no_damage::<Puzzle>(SAMPLE);
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (old, new, message) in [
        ("sudokit game", "sudoku", "line 1: not a saved game"),
        ("1 classic", "2 something else", "line 1: the save has version 2"),
        ("classic", "variant", "line 1: the save is of a variant game, not a classic one"),
        ("puzzle 53..7", "puzzle 53..5", "line 2: the givens conflict"),
        ("puzzle", "board", "line 2: expected `puzzle`"),
        ("r2c2 corner", "r1c1 corner", "line 3: r1c1 is a given"),
        ("r2c2 corner", "r0c2 corner", "line 3: expected a cell, not \"r0c2\""),
        ("centre 2 7", "middle 2 7", "line 4: expected `entry`, `corner`"),
        ("centre 2 7", "centre 2 10", "line 4: expected a digit from 1 to 9, not \"10\""),
        ("entry 1", "entry 1 2", "line 5: r1c3 has several entries"),
        ("move r1c3 entry 1", "undone r1c3 entry 1", "line 6: expected `undone`"),
        ("entry 1", "entry 2", "line 9: the checksum does not match"),
        ("move r2c3 struck 7\n", "", "line 8: the checksum does not match"),
    ] {
        let refusal = refusal::<Puzzle>(&SAMPLE.replacen(old, new, 1));
        assert!(refusal.starts_with(message), "{refusal}");
    }
    assert!(refusal::<Puzzle>("").starts_with("line 1: not a saved game"));
    assert!(refusal::<Puzzle>(&SAMPLE.repeat(2)).starts_with("line 10: there is text after"));
    let padded = SAMPLE.to_owned() + &" ".repeat(64 << 20);
    assert_eq!(padded.parse::<Game>().unwrap_err().kind(), &Kind::TooLarge);
}

#[test]
fn a_full_game_refuses_moves_and_still_loads() {
    let mut game = Game::new(puzzle());
    // Each move changes both kinds of notes in all 51 empty cells.
    let fill = [Move::FillNotes(Corner), Move::FillNotes(Centre)];
    for _ in 0..200_000 / 204 {
        assert_eq!([game.play_all(fill), game.play(Move::Restart)], [Ok(true); 2]);
    }
    for nth in 0..200_000 % 204 {
        game.play(enter("r1c3", 1 + (nth % 2) as u8)).unwrap();
    }
    let save = game.to_string();
    assert_eq!(game.play(enter("r1c3", 4)), Err(MoveError::Full));
    assert!(save.parse() == Ok(game.clone()));
    let longer = save.replace("\nend", "\nmove r1c3 entry 4\nend");
    assert_eq!(longer.parse::<Game>().unwrap_err().kind(), &Kind::TooLarge);
    assert!(game.undo() && game.play(enter("r1c3", 4)).unwrap());
}

#[cfg(feature = "serde")]
#[test]
fn serde_stores_the_save_as_a_string() {
    let game: Game = SAMPLE.parse().unwrap();
    let json = serde_json::to_value(&game).unwrap();
    assert_eq!(json, SAMPLE.trim_end());
    assert_eq!(serde_json::from_value::<Game>(json).unwrap(), game);
    let error = serde_json::from_value::<Game>(SAMPLE[..120].into()).unwrap_err();
    assert_eq!(error.to_string(), "line 3: the save is cut short");
}
